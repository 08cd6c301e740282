import type { OwnMessages } from "intake/importer";

const de: OwnMessages = {
  fields: {
    firstName: { title: "Vorname" },
    lastName: { title: "Nachname" },
    email: { title: "E-Mail" },
    company: { title: "Firma" },
    status: { title: "Status", values: { active: "Aktiv", inactive: "Inaktiv", lead: "Interessent" } },
    birthday: { title: "Geburtsdatum" },
    creditLimit: { title: "Kreditlimit", description: "In Euro" },
  },
  causes: { high_credit_limit: ["Hohes Kreditlimit", "Ein Limit über 9.000 € muss genehmigt werden."] },
};

const fr: OwnMessages = {
  fields: {
    firstName: { title: "Prénom" },
    lastName: { title: "Nom" },
    email: { title: "E-mail" },
    company: { title: "Société" },
    status: { title: "Statut", values: { active: "Actif", inactive: "Inactif", lead: "Prospect" } },
    birthday: { title: "Date de naissance" },
    creditLimit: { title: "Limite de crédit", description: "En euros" },
  },
  causes: { high_credit_limit: ["Limite de crédit élevée", "Une limite de plus de 9 000 € doit être approuvée."] },
};

const es: OwnMessages = {
  fields: {
    firstName: { title: "Nombre" },
    lastName: { title: "Apellidos" },
    email: { title: "Correo" },
    company: { title: "Empresa" },
    status: { title: "Estado", values: { active: "Activo", inactive: "Inactivo", lead: "Potencial" } },
    birthday: { title: "Fecha de nacimiento" },
    creditLimit: { title: "Límite de crédito", description: "En euros" },
  },
  causes: { high_credit_limit: ["Límite de crédito alto", "Un límite de más de 9000 € necesita aprobación."] },
};

/** The Table's fields, values and warning, by language. English is the Table's own. */
export const messages = new Map(Object.entries({ de, fr, es }));
