import { pivotLong } from "intake";
import { z } from "zod";

const Flower = z.object({
  "Sepal.Length": z.number(),
  "Sepal.Width": z.number(),
  "Petal.Length": z.number(),
  "Petal.Width": z.number(),
  species: z.string(),
});

export const measurements = pivotLong(Flower, { keep: ["species"], namesTo: "item", valuesTo: "value" });
