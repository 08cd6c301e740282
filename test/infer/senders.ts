// Model-written files in the manner of real senders, and the field that each column should fill (model-labelled).
import { z } from "zod";

const text = z.string();

export const OBJECTS = {
  offer: z.object({
    sku: text,
    name: text,
    price: z.number(),
    stock: z.int(),
    category: text,
    brand: text,
    ean: text,
    status: z.enum(["active", "inactive"]),
    currency: text,
  }),
  product: z.object({
    productCode: text,
    title: text,
    description: text,
    unitPrice: z.number(),
    quantity: z.int(),
    weight: z.number(),
    imageUrl: z.url(),
    active: z.boolean(),
  }),
  order: z.object({
    orderId: text,
    orderDate: z.iso.date(),
    customerName: text,
    email: z.email(),
    sku: text,
    quantity: z.int(),
    unitPrice: z.number(),
    total: z.number(),
    status: z.enum(["pending", "paid", "shipped", "cancelled"]),
  }),
  payment: z.object({
    transactionId: text,
    date: z.iso.date(),
    amount: z.number(),
    currency: text,
    payee: text,
    iban: text,
    reference: text,
    fee: z.number(),
  }),
};

const CELLS = {
  code: "A-100~A-101~B-207",
  id: "48211~48212~48215",
  thing: "Oak chair~Pine table~Desk lamp",
  prose: "Solid wood with an oiled finish~Seats six and folds flat~A warm light for small rooms",
  money: "19.90~249.00~7.45",
  count: "12~0~340",
  group: "Furniture~Furniture~Lighting",
  firm: "Nordwerk~Lumo~Nordwerk",
  gtin: "4006381333931~5901234123457~4012345678901",
  cur: "EUR~EUR~USD",
  day: "2025-03-14~2025-03-15~2025-03-27",
  who: "Buyer One~Buyer Two~Buyer Three",
  mail: "a@example.com~b@example.com~c@example.com",
  link: "https://example.com/1.jpg~https://example.com/2.jpg~https://example.com/3.jpg",
  iban: "DE89370400440532013000~GB29NWBK60161331926819~NL91ABNA0417164300",
  memo: "Invoice 1041~Rent for March~Order 77 deposit",
  flag: "TRUE~TRUE~FALSE",
  none: "~~",
};

/** Columns are written `Header=cells>field`, where the cells are a name from above, or three with `~` between them. */
export function sender(object, columns) {
  const parts = columns.split(/;\s+/).map((column) => /^(.*?)=([^>]*)(?:>(.*))?$/.exec(column));
  const lines = [parts.map(([, header]) => header)];
  for (const i of [0, 1, 2]) lines.push(parts.map(([, , cells]) => (CELLS[cells] ?? cells).split("~")[i]));
  const csv = lines.map((cells) => `${cells.map((cell) => `"${cell}"`)}\n`).join("");
  const right = (field) => parts.flatMap(([, header, , meant]) => (meant === field ? [header] : []));
  return { object: OBJECTS[object], csv, right };
}

const SHOP = `Handle=oak-chair~pine-table~desk-lamp; Title=thing>NAME; Body (HTML)=prose>description; Vendor=firm>brand;
  Product Category=group>category; Type=group>category; Tags=new, sale~sale~wood; Published=flag>active;
  Option1 Name=Size~Size~Colour; Option1 Value=S~M~Red; Variant SKU=code>SKU; Variant Grams=count>weight;
  Variant Inventory Tracker=shop~shop~shop; Variant Inventory Qty=count>STOCK; Variant Inventory Policy=deny~deny~deny;
  Variant Price=money>PRICE; Variant Compare At Price=money; Variant Requires Shipping=flag; Variant Taxable=flag;
  Variant Barcode=gtin>ean; Image Src=link>imageUrl; Image Position=1~1~1; Image Alt Text=thing; SEO Title=thing;
  SEO Description=prose; Variant Image=none; Variant Weight Unit=kg~kg~kg; Cost per item=money;
  Status=active~active~draft>status`;
const BLOG_SHOP = `ID=id; Type=simple~simple~variable; SKU=code>SKU; Name=thing>NAME; Published=1~1~0>active;
  Is featured?=0~0~1; Short description=prose>description; Date sale price starts=none; Tax status=taxable~taxable~none;
  In stock?=1~0~1; Stock=count>STOCK; Low stock amount=2~2~5; Weight (kg)=money>weight; Sale price=~199.00~;
  Regular price=money>PRICE; Categories=group>category; Tags=new~sale~wood; Images=link>imageUrl; Position=0~0~0`;
const GOODS = [
  SHOP,
  BLOG_SHOP,
  "Item code=code>SKU; Item name=thing>NAME; Qty=count>STOCK; Net price=money>PRICE; RRP=money; Categories=group>category; Manufacturer=firm>brand; Barcode=gtin>ean; MOQ=1~6~12",
  "Art.-Nr.=code>SKU; Artikelbezeichnung=thing>NAME; Warengruppe=group>category; Hersteller=firm>brand; Hersteller-Nr.=id; Preis netto=money>PRICE; UVP=money; Lagerbestand=count>STOCK; GTIN=gtin>ean; Gewicht=money>weight; MwSt.=19~19~7",
  "Référence=code>SKU; Désignation=thing>NAME; Famille=group>category; Marque=firm>brand; Prix HT=money>PRICE; Qté=count>STOCK; Code-barres=gtin>ean; Actif=oui~oui~non>ACTIVE; Devise=cur>currency",
  "Código=code>SKU; Nombre del producto=thing>NAME; Descripción=prose>description; Precio unitario=money>PRICE; Existencias=count>STOCK; Marca=firm>brand; Estado=Activo~Inactivo~Activo>status; IVA=21~21~10",
  "Codice articolo=code>SKU; Nome prodotto=thing>NAME; Prezzo=money>PRICE; Giacenza=count>STOCK; Categoria=group>category; Sconto=5~0~10; Peso (kg)=money>weight; Valuta=cur>currency",
  "Artikelnummer=code>SKU; Productnaam=thing>NAME; Prijs excl. btw=money>PRICE; Voorraad=count>STOCK; Merk=firm>brand; EAN-code=gtin>ean; Levertijd=2~2~5; Afbeelding=link>imageUrl",
  "Part No=code>SKU; Product=thing>NAME; Price (EUR)=money>PRICE; Qty available=count>STOCK; Pack size=1~6~12; Product group=group>category; Lead time=2~2~5",
];
const ROLES = {
  offer: { SKU: "sku", NAME: "name", PRICE: "price", STOCK: "stock", ACTIVE: "status" },
  product: { SKU: "productCode", NAME: "title", PRICE: "unitPrice", STOCK: "quantity", ACTIVE: "active" },
};

/** A list of goods, against both of the objects for goods. */
export const goods = (columns) =>
  Object.entries(ROLES).map(([object, roles]) =>
    sender(
      object,
      columns.replace(/(?<=>)[A-Z]+\b/g, (role) => roles[role]),
    ),
  );

const ORDERS = [
  `Name=#1001~#1002~#1003>orderId; Email=mail>email; Financial Status=paid~pending~paid>status; Paid at=day;
  Fulfillment Status=fulfilled~unfulfilled~fulfilled; Subtotal=money; Shipping=money; Taxes=money; Total=money>total;
  Discount Code=none; Created at=day>orderDate; Lineitem quantity=count>quantity; Lineitem name=thing;
  Lineitem price=money>unitPrice; Lineitem sku=code>sku; Billing Name=who>customerName; Shipping Name=who; Id=id>orderId`,
  "Order No=id>orderId; Date=day>orderDate; Customer=who>customerName; Customer email=mail>email; Item no=code>sku; Qty ordered=count>quantity; Price each=money>unitPrice; Line total=money>total; Ship date=day; Order status=Shipped~Paid~Canceled>status",
  "Bestellnummer=id>orderId; Bestelldatum=day>orderDate; Lieferdatum=day; Kundennummer=id; Kundenname=who>customerName; E-Mail-Adresse=mail>email; Artikel-Nr=code>sku; Menge=count>quantity; Einzelpreis=money>unitPrice; Gesamtbetrag=money>total; Status=bezahlt~versendet~storniert>status",
  "N° de commande=id>orderId; Date de commande=day>orderDate; Nom du client=who>customerName; Courriel=mail>email; Réf. produit=code>sku; Quantité=count>quantity; Prix unitaire HT=money>unitPrice; Total TTC=money>total; État=Payée~Expédiée~Annulée>status",
  "order-id=id>orderId; order-item-id=id; purchase-date=day>orderDate; payments-date=day; buyer-email=mail>email; buyer-name=who>customerName; sku=code>sku; product-name=thing; quantity-purchased=count>quantity; item-price=money>unitPrice; item-tax=money; shipping-price=money; recipient-name=who",
];
const PAYMENTS = [
  "id=code>transactionId; Created (UTC)=day>date; Amount=money>amount; Amount Refunded=money; Currency=cur>currency; Description=memo>reference; Fee=money>fee; Customer ID=id; Customer Email=mail",
  "Buchungstag=day>date; Wertstellung=day; Empfänger=firm>payee; IBAN=iban>iban; BIC=COBADEFF~NWBKGB2L~ABNANL2A; Verwendungszweck=memo>reference; Betrag (EUR)=money>amount; Saldo=money",
  "Transaction date=day>date; Txn ref=code>transactionId; Beneficiary=firm>payee; Account=iban>iban; Payment reference=memo>reference; Payment amount=money>amount; Ccy=cur>currency; Charges=money>fee; Balance=money",
  "Date opération=day>date; Date de valeur=day; Libellé=memo>reference; Bénéficiaire=firm>payee; Montant=money>amount; Frais=money>fee; Solde=money",
  "Fecha de pago=day>date; Nº de operación=id>transactionId; Beneficiario=firm>payee; Concepto=memo>reference; Importe=money>amount; Divisa=cur>currency; Comisión=money>fee",
];

export const SENDERS = [
  ...GOODS.flatMap(goods),
  ...ORDERS.map((columns) => sender("order", columns)),
  ...PAYMENTS.map((columns) => sender("payment", columns)),
];

/** Holds a mapping against the labels. A field whose very name the file has is no suggestion, and does not count. */
export function judge({ right }, mapping) {
  return mapping.flatMap(({ field, header, suggestion, confidence }) => {
    if (header !== null || (suggestion === null && right(field).length === 0)) return [];
    const verdict = suggestion === null ? "missing" : right(field).includes(suggestion) ? "right" : "wrong";
    return [{ verdict, confidence, said: `${field}: ${suggestion ?? right(field)}` }];
  });
}
