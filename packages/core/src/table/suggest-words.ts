/**
 * Headers that mean the same, in English, German, French and Spanish, without spaces or accents. A `|` parts kinds that
 * are near but not the same, so that `Mobile` serves a `phone` only where nothing better does.
 */
const SYNONYMS = `firstname givenname forename first fname vorname prenom|nombre
lastname familyname surname last lname nachname familienname nomdefamille apellido apellidos|nom
name fullname nomcomplet nombrecompleto
username login benutzername
email mail emailaddress emailadresse mailadresse adresseemail courriel correo correoelectronico
phone telephone tel phonenumber phoneno telephonenumber telefon telefonnummer telefono|mobile cell cellphone mobilephone mobilenumber handy mobil portable movil celular
birthday birthdate dateofbirth dob born geburtsdatum geburtstag datedenaissance fechadenacimiento
company companyname organization organisation firma unternehmen societe entreprise empresa|employer
jobtitle position berufsbezeichnung poste cargo
street streetaddress strasse rue calle|address adresse anschrift direccion
city town ort stadt wohnort ville ciudad
zip zipcode postcode postalcode plz postleitzahl codepostal codigopostal
country land pays pais|countrycode
website homepage url webseite siteweb sitioweb
gender sex geschlecht sexe sexo
status statut estado
note notes comment comments remark remarks notiz bemerkung kommentar remarque commentaire nota comentario
description beschreibung descripcion
quantity qty menge anzahl quantite cantidad
price preis prix precio|unitprice stuckpreis einzelpreis prixunitaire preciounitario
amount betrag montant importe
currency wahrung devise moneda
sku itemnumber articlenumber productcode artikelnummer
category kategorie categorie categoria
department dept abteilung departamento
date datum fecha`;

/** What a name means. Names of one `kind` are the same, and those of one `group` are near. */
export interface Meaning {
  group: string;
  kind: string;
}

let meanings: Map<string, Meaning> | undefined;

/** The meaning of a name in lower case with nothing but its letters, if it is a common one. */
export function meaningOf(name: string): Meaning | undefined {
  meanings ??= new Map(
    SYNONYMS.split("\n").flatMap((group) =>
      group.split("|").flatMap((kind) => kind.split(" ").map((word): [string, Meaning] => [word, { group, kind }])),
    ),
  );
  return meanings.get(name);
}
