CREATE TABLE tenants (id text PRIMARY KEY, name text NOT NULL);
CREATE TABLE categories (
  id integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
  tenant_id text NOT NULL REFERENCES tenants,
  label text NOT NULL,
  UNIQUE (tenant_id, id)
);
CREATE TABLE fields (
  tenant_id text NOT NULL REFERENCES tenants,
  key text NOT NULL CHECK (starts_with(key, 'own_')),
  header text NOT NULL,
  type text NOT NULL,
  PRIMARY KEY (tenant_id, key)
);
CREATE TABLE products (
  tenant_id text NOT NULL REFERENCES tenants,
  sku text NOT NULL,
  name text NOT NULL,
  price numeric NOT NULL,
  stock integer NOT NULL,
  category integer,
  own jsonb NOT NULL,
  locked boolean NOT NULL DEFAULT false,
  PRIMARY KEY (tenant_id, sku),
  FOREIGN KEY (tenant_id, category) REFERENCES categories (tenant_id, id)
);

INSERT INTO tenants VALUES ('garden', 'Garden shop'), ('hardware', 'Hardware store');
INSERT INTO fields VALUES
  ('garden', 'own_colour', 'Colour', 'text'),
  ('hardware', 'own_weight', 'Weight', 'number');
INSERT INTO categories (tenant_id, label) VALUES
  ('garden', 'Tools'), ('garden', 'Pots'), ('garden', 'Seeds'), ('hardware', 'Tools'), ('hardware', 'Containers');
INSERT INTO categories (tenant_id, label)
  SELECT 'hardware', format('Screws M%s x %s', width, length) FROM generate_series(1, 30) width, generate_series(1, 100) length;
INSERT INTO products VALUES ('garden', 'GIFT-1', 'Gift card', 25.00, 100, NULL, '{}', true);
