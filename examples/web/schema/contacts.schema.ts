// Drafted by `intake infer` from contacts.csv, then reviewed: the titles, the limits, the unit and the key were added.
import { decimal, defineTable } from "intake";
import { z } from "zod";

export const Contact = z.object({
  firstName: z.string(),
  lastName: z.string(),
  // Without one spelling for each address, ANN@example.com would be another person than ann@example.com.
  email: z.email().toLowerCase(),
  company: z.string().nullable(),
  status: z.enum(["active", "inactive", "lead"]),
  birthday: z.iso.date().nullable().meta({ title: "Date of birth" }),
  creditLimit: decimal({ scale: 2, min: "0" }).nullable().meta({ description: "In euros" }),
});
export type Contact = z.infer<typeof Contact>;

export const contacts = defineTable(Contact, {
  unique: "email",
  warnings: [
    {
      code: "high_credit_limit",
      test: ({ creditLimit }) => Number(creditLimit) <= 9000,
      message: "A limit above 9,000 € needs approval.",
    },
  ],
  columns: {
    firstName: { header: "First name" },
    lastName: { header: "Last name" },
    email: { header: "Email", sensitive: true },
    company: { header: "Company" },
    status: { header: "Status" },
    birthday: { header: "Birthday", notInFuture: true },
    creditLimit: { header: "Credit limit", unit: "€" },
  },
});
