// Words are in lower case, without spaces or accents: English, German, French, Spanish and, for trade, also Italian,
// Dutch and Portuguese. Each line is a group. A `|` parts its kinds, which are near but not the same, the nearest side
// by side. A kind is named by its first word, and two such names, as in `itemnumber`, stand for that pair in any language.

/** What a column may hold. */
const COLUMNS = `firstname givenname forename first fname vorname prenom|nombre
lastname familyname surname last lname nachname familienname nomdefamille apellido apellidos|nom
name fullname nomcomplet nombrecompleto naam|nom nombre nome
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
website homepage webseite siteweb sitioweb|url link src
gender sex geschlecht sexe sexo
status statut estado etat stato|active enabled aktiv actif activo attivo actief ativo|published visible
note comment remark notiz bemerkung kommentar remarque commentaire nota comentario
title titel titre titulo titolo|designation bezeichnung libelle denominacion
description desc beschreibung descripcion descrizione omschrijving descricao|body
quantity qty menge anzahl quantite qte cantidad quantita qta aantal quantidade qtd units unidades uds|stock inventory onhand stockquantity stocklevel bestand lagerbestand existencias giacenza voorraad estoque|instock
price preis prix precio prezzo prijs preco tarif|unitprice priceeach stuckpreis einzelpreis stukprijs
cost costprice unitcost ek einkaufspreis cout prixdachat coste costo custo
rrp msrp uvp pvc adviesprijs
amount betrag montant importe importo bedrag|total totalamount totalprice linetotal grandtotal gesamt summe totale totaal
balance saldo solde
fee charges gebuhr frais comision commission commissione commissioni
tax vat mwst ust steuer tva iva btw
discount rabatt remise descuento sconto korting desconto
currency ccy wahrung devise moneda divisa valuta moeda
sku itemnumber stockcode artnr artno|itemid itemref ref reference referenz referencia code codigo codice
barcode ean ean13 gtin upc strichcode codebarres codigodebarras
category itemgroup kategorie warengruppe categorie categoria|itemtype famille familia
brand marke marque marca merk|manufacturer hersteller fabricant fabricante produttore fabrikant|vendor
supplier lieferant fournisseur proveedor fornitore leverancier fornecedor|vendor
weight gewicht poids peso|grams
each unitaire unitario
uom unit unitofmeasure priceunit preiseinheit einheit eenheid
color colour farbe couleur colore kleur
size grosse taille talla taglia maat
image picture photo bild foto imagen immagine afbeelding imagem
tags keywords schlagworte etiquettes etiquetas
payee beneficiary empfanger begunstigter beneficiaire beneficiario|counterparty recipient
iban
account accountnumber konto compte cuenta conto rekening
reference ref referenz referencia riferimento|purpose memo verwendungszweck concepto causale|description
shipping delivery ship versand liefer livraison envio entrega spedizione
department dept abteilung departamento
date datum fecha data|buchungstag bookingdate created createdat`;

/** Words that say whose column it is, or that it holds a number. */
const PARTS = `item product article part variant lineitem artikel produkt produit articulo producto articolo prodotto produto artigo
order ordered bestell bestellung auftrag commande pedido ordine bestelling encomenda|purchase purchased
payment zahlung paiement pago pagamento betaling|transaction txn transaktion buchung operation operacion transazione transactie
invoice rechnung facture factura fattura factuur fatura
customer client buyer kunde cliente klant|contact kontakt user
id|number no nr num n nummer numero cod code codigo codice|ref reference referencia
group gruppe groupe grupo gruppo groep
net netto neto ht excltax
gross brutto brut bruto ttc incltax
regular list standard retail trade selling verkauf vk vente venta venda vendita verkoop
available verfugbar disponible disponibile beschikbaar`;

/** What a cell of an enum may say. `Cancelado` is left out, since in Latin America it also means paid. */
const VALUES = `active enabled aktiv actif activo attivo actief ativo
inactive disabled inaktiv inactif inactivo inattivo inactief inativo
draft entwurf brouillon borrador bozza
archived archiviert archive archivado archiviato
discontinued eingestellt descatalogado
instock auflager lieferbar enstock opvoorraad
outofstock soldout ausverkauft epuise rupturedestock agotado esaurito uitverkocht esgotado
new neu neuf nouveau nuevo nuovo nieuw novo
used gebraucht occasion usado usato gebruikt
open offen ouvert abierto aperto
pending ausstehend enattente pendiente inattesa pendente
paid bezahlt paye pagado pagato betaald pago
unpaid unbezahlt impaye impagado onbetaald
shipped dispatched versendet versandt expedie enviado spedito verzonden
delivered zugestellt geliefert livre entregado consegnato geleverd entregue
completed abgeschlossen termine completado completato voltooid
cancelled canceled storniert annule anulado annullato geannuleerd
refunded erstattet rembourse reembolsado rimborsato terugbetaald
failed fehlgeschlagen echoue fallido fallito mislukt
card karte carte tarjeta carta
cash bar especes efectivo contanti contant
transfer banktransfer uberweisung virement transferencia bonifico
eur euro €
gbp £`;

/** What a word means. Words of one `kind` are the same, and those of one `group` are near. */
export interface Meaning {
  group: string;
  kind: string;
  /** The kind's place in its group. */
  place: number;
}

/** Looks words up in some lists. It is built when first asked, so that importing core does no work. */
function dictionary(...lists: string[]): (word: string) => Meaning[] | undefined {
  let meanings: Map<string, Meaning[]> | undefined;
  return (word) => {
    if (!meanings) {
      meanings = new Map();
      for (const group of lists.join("\n").split("\n")) {
        for (const [place, words] of group.split("|").map((it, i) => [i, it.split(" ")] as const))
          for (const it of words) meanings.set(it, [...(meanings.get(it) ?? []), { group, kind: words[0], place }]);
      }
    }
    return meanings.get(word);
  };
}

export const columnMeanings = /* @__PURE__ */ dictionary(COLUMNS);
export const wordMeanings = /* @__PURE__ */ dictionary(COLUMNS, PARTS);
export const valueMeanings = /* @__PURE__ */ dictionary(VALUES);
