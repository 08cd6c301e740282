"use client";
import { Importer } from "intake/importer/react";
import { useRouter } from "next/navigation";
import { useMemo } from "react";
import type { Tenant } from "@/db/tenant";
import { productTable } from "@/products";

export function ProductImporter({ tenant }: { tenant: Tenant }) {
  const table = useMemo(() => productTable(tenant), [tenant]);
  return <Importer table={table} endpoint="/imports" preview onImported={useRouter().refresh} />;
}
