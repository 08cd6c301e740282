// Drafted by `intake infer` from contacts.csv, then reviewed: the titles, the limits and the key were added.
import { decimal, defineTable } from "intake";
import { z } from "zod";

export const Contact = z.object({
  firstName: z.string(),
  lastName: z.string(),
  email: z.email(),
  company: z.string().nullable(),
  status: z.enum(["active", "inactive", "lead"]),
  birthday: z.iso.date().nullable().meta({ title: "Date of birth" }),
  creditLimit: decimal({ scale: 2, min: "0" }).nullable().meta({ description: "In euros" }),
});
export type Contact = z.infer<typeof Contact>;

export const contacts = defineTable(Contact, {
  unique: "email",
  columns: {
    firstName: { header: "First name" },
    lastName: { header: "Last name" },
    email: { header: "Email", sensitive: true },
    company: { header: "Company" },
    status: { header: "Status" },
    birthday: { header: "Birthday", notInFuture: true },
    creditLimit: { header: "Credit limit" },
  },
});
