/**
 * Every code of Intake's, with its cause and its fix, and where it shows. A `run` code is that of a thrown error, a
 * `record` code is in the quarantine, a `warning` lets its record pass, and a `profile` code is among a profile's issues.
 * The reference is made from this table. Add your own with `declare module "intake" { interface Codes { late: true } }`.
 */
export interface Codes {
  /** A signal or Ctrl-C stopped the work. Run it again, with `--resume` if it left a checkpoint. */
  aborted: "run";
  /** Every record was rejected. The message has a typical cause. Fix that, or allow it with `--max-invalid 100%`. */
  all_rejected: "run";
  /** The table already holds this file's content, so an append passed it over. To load it again, add `--force=repeat`. */
  already_loaded: "warning";
  /** This quarantine, or a copy, has been replayed, so its rows would come twice. Replay the newer quarantine, or add `--force=repeat`. */
  already_replayed: "run";
  /** Several headers fit one field. Give the exact `header`, or rename one. In XML, give the prefix too. */
  ambiguous_column: "run" | "record";
  /** A date fits two orders, and nothing settles it, or too few cells do. Set the column's `format`, or `--date-order`. */
  ambiguous_date: "run" | "record" | "profile";
  /** A month's name means one month in Polish or Czech and another in Croatian. Set the column's `language`. */
  ambiguous_month: "run" | "record" | "profile";
  /** A mark could be decimal or separate thousands, as in `1,234`, and nothing settles it, or too few cells do. Set the column's `decimal`, or `--decimal`. */
  ambiguous_number: "run" | "record" | "profile";
  /** An amount has `DR` or `CR`. Set the column's `negative`. */
  ambiguous_sign: "run" | "record";
  /** A local time came twice, because the clocks went back. Add its offset, or set `clockChange`. */
  ambiguous_time: "record";
  /** A two-digit year from 45 to 68 could be in either century. Set `firstYear` or `notInFuture`. */
  ambiguous_year: "run" | "record";
  /** An abbreviation such as `CST` names several zones. Set `timeZone` to the one that is meant. */
  ambiguous_zone: "run" | "record" | "profile";
  /** A zip archive unzips to more than the limit. If you trust it, raise `--max-unzipped-bytes`. */
  archive_too_large: "run";
  /** The record of loads cannot be read, is some other file, or is from a newer Intake. Name another file for `--history`, or upgrade. */
  bad_history: "run";
  /** The file to replay is no quarantine, is damaged, or is from a later version. Mend the line that the message names, or upgrade. */
  bad_quarantine: "run";
  /** A file in `references` has a damaged record. Mend that file. */
  bad_reference: "run";
  /** A quote opens a cell and never closes properly. Close it, and double any quote inside the cell. */
  broken_quote: "record";
  /** The checkpoint does not fit this run, because the input, the schema, an option or a stage has changed, or the output cannot be continued. Run without `--resume`. */
  cannot_resume: "run";
  /** A replayed cell was changed, though it had no error. Check that the spreadsheet did not do it. */
  cell_edited: "warning";
  /** A field fits several database columns, two fields fit one, or the database computes that column itself. Name the column in `columns`, or rename or drop a field. */
  column_conflict: "run";
  /** A fixed-width file's columns are not where the Table's `at` says. Check the file, and then mend `at`. */
  columns_moved: "run";
  /** Postgres gave no answer to the commit. It has all of the rows or none. Look before you run again. */
  commit_unknown: "run";
  /** A zod refinement failed. Give it a code of your own with `params: { code }`. */
  custom: "record";
  /** The file ends in the middle of a record, a number, an array or an element. Fetch the file again. */
  cut_short: "run" | "record";
  /** A workbook, archive, Parquet file or S3 object fails its checksum, or is cut short. Fetch it again. */
  damaged_file: "run";
  /** A trigger or rule dropped the row without an error, as by `RETURN NULL` or `RAISE(IGNORE)`. Fix the record, or the trigger. */
  database_dropped: "record";
  /** The database refused the row, as for a constraint, a trigger or a policy. Where it tells, the error has the `field`, and a `constraint` of `unique`, `reference`, `check` or `required`. Mend the record, and replay it. */
  database_refused: "record";
  /** A deferred constraint failed at the end, so the table was left as it was. Mend the rows that the message points to. */
  deferred_constraint: "run";
  /** The line fails the Table, and may be a heading, a note or an incomplete record. Complete it, or name it with `ignoreLines` or `heading`. */
  doubtful_line: "record";
  /** A download ended early. Run again. */
  download_cut_short: "run";
  /** An earlier record has this `unique` key. The message names its line. Remove one, or change the key. */
  duplicate: "record";
  /** Elements of another name, in the same XML list, look like records too. Read them with another `--records`. */
  elements_left_out: "warning";
  /** The file or sheet is empty. Check the export. */
  empty_file: "run";
  /** A workbook's cell holds a formula's error. Fix the workbook, or list the error in the column's `nulls`. */
  error_cell: "record";
  /** A path, pattern, URL or key leads to nothing. Check it. */
  file_not_found: "run";
  /** An upload is larger than the importer's `maxBytes`, or unpacks to over ten times that. Split the file, or raise `maxBytes` in the page and on the server. */
  file_too_large: "run";
  /** The line reads as a total, a subtotal, a count or a note. If it is a record, replay it with `--as-records`. To skip it, use `expect.totals` or `ignoreLines`. */
  footer: "record";
  /** The file has a column that the Table forbids. Remove it from the file. */
  forbidden_column: "run" | "record";
  /** CSV text that a spreadsheet would run got an apostrophe before it. For a reader that is no spreadsheet, use `--no-formula-guard`. */
  formula_guarded: "warning";
  /** A workbook's formula was saved with no result, or with a placeholder 0. Open the workbook in a spreadsheet and save it. */
  formula_not_computed: "record";
  /** An upsert or sync loaded content that came before a later file. If that was not meant, load the later file again. */
  goes_back: "warning";
  /** The header comes again, with its columns in another order. Split the file there, or pick one part with `--section`. */
  header_changed: "run";
  /** A header names a currency, and its field has no `unit`, so a file in another currency would load too. Set `unit`. */
  header_currency: "warning";
  /** A `notInFuture` value is after the run's clock. Mend the cell. */
  in_the_future: "record";
  /** The input changed while it was read. Run again once it is complete. */
  input_changed: "run";
  /** A job's stored outputs were made from another `--input`, or a file that it read has been written, moved or touched since. A finished job that read a URL always counts as changed. Run it from the first step. */
  input_differs: "run";
  /** The cell is not a yes or a no. Mend the cell. */
  invalid_boolean: "record";
  /** `--from` names a file that is no JSON Schema or Table Schema, or a table that is not there. Check the file, or `--table`. */
  invalid_contract: "run";
  /** The cell is no real date, or has a time that a date would lose. Mend the cell, or the field's type or `format`. */
  invalid_date: "record";
  /** The cell is no real date and time of the kind that the field takes. Mend the cell, or the field's type. */
  invalid_datetime: "record";
  /** A value in a zod map or set is wrong. Mend the value. */
  invalid_element: "record";
  /** The bytes are not valid text, or are plainly UTF-8 under another encoding. Name the encoding with `--encoding`. */
  invalid_encoding: "run" | "record";
  /** The cell is not one of the field's values. Mend the cell, or add the value. */
  invalid_enum: "record";
  /** The text does not fit zod's format or pattern. Mend the cell, or the rule. */
  invalid_format: "record";
  /** A job's `--input` cannot be read or used. Give JSON, or `@FILE`. */
  invalid_input: "run";
  /** The number is not whole. Mend the cell, or use `z.number()`. */
  invalid_integer: "record";
  /** The module does not export a valid job of steps. Make its default export with `steps`, from `intake/steps`. */
  invalid_job: "run";
  /** The text is not valid JSON. Mend it at the place that the message gives. */
  invalid_json: "run" | "record";
  /** A key of a `z.record` is wrong. Mend the key. */
  invalid_key: "record";
  /** The cell is not a number in the column's spelling. Mend the cell, or list it in the column's `nulls`. */
  invalid_number: "record";
  /** A flag or option is wrong, or does not go with another. Follow the message. */
  invalid_option: "run";
  /** A Table's definition is wrong, or does not allow this call. Follow the message. */
  invalid_table: "run";
  /** The cell is not a time of day. Mend the cell. */
  invalid_time: "record";
  /** A typed value, as in JSON, is not of the field's type. Mend the value, or the field. */
  invalid_type: "record";
  /** The value fits no member of a union. Mend the value, or add a member. */
  invalid_union: "record";
  /** The request is not one that the importer makes, or its answers do not fit the Table or the file. Reload the page. Check that it has the server's Table. */
  invalid_upload: "run";
  /** A URL cannot be read. Percent-encode `/`, `?` and `#` in a password. */
  invalid_url: "run";
  /** The value is not one that zod's literal or enum allows. Mend the value. */
  invalid_value: "record";
  /** The text is not well-formed XML, or defines entities in terms of one another. For a record, mend `_raw` and replay it. */
  invalid_xml: "run" | "record";
  /** Another run of the job is using its state folder. Wait, or use another `--state`. A run that was killed frees it at once on its own host, and after a minute from another. A step that blocks the event loop for a minute looks killed too. */
  job_busy: "run";
  /** An upsert would change a stored row's primary key, or a column that is `GENERATED ALWAYS`. Remove that field from the schema, or make it the key. */
  key_would_change: "record";
  /** A replay cannot find the `unique` keys of the first run. Keep the `.keys` file beside its quarantine. */
  keys_unknown: "warning";
  /** The row's time window has already closed. Sort the file by time. */
  late_row: "record";
  /** A number would lose the cell's leading zero. Use `z.string()`, or set `padded: true`. */
  leading_zero: "record" | "profile";
  /** The customer left this record out, in the importer. The server's quarantine keeps it. */
  left_out: "record";
  /** `enrich`'s lookup still threw after its retries. Replay once the service is back. */
  lookup_failed: "record";
  /** `enrich` found no value for the key. Add the value, or set `missing: "null"`. */
  lookup_miss: "record";
  /** `resolveMark` was given a line with no REVIEW. Take the line from `marksOf`. */
  mark_not_found: "run";
  /** Some members of an archive did not look like tables. Choose with `--member`. An empty member is left out too. */
  members_left_out: "warning";
  /** A number is merged down over several rows, and only the first has it. Set `mergedNumbers` in the Table. */
  merged_number: "warning";
  /** Two stray quotes seem to join several records. Remove them, or set `multiline: true`. */
  merged_records: "record";
  /** The metrics port cannot be opened. Choose another port or host. */
  metrics_not_served: "run";
  /** The file lacks a required column, a header that an answer names, or every column of the Table. The message names the nearest header. Add its name to `header`, make the field optional, or mend the answer. */
  missing_column: "run";
  /** An optional package is not installed. Install the one that the message names. */
  missing_driver: "run";
  /** A step cannot start, because an earlier one has no current output. Run that one first, with `--retry`. */
  missing_result: "run";
  /** A transform names a column that the file has in another case or spacing. Use the name in the message. */
  misspelt_column: "run";
  /** The module was saved while an update was reading the files. Run the update again. */
  module_changed: "run";
  /** `infer -o` names a module that exists. Add `--update` or `--force`. */
  module_exists: "run";
  /** The module is written in a way that cannot be edited safely. Make the edit by hand. */
  module_not_followed: "run";
  /** A transform would give two columns one name. Rename or drop one first. */
  name_collision: "run" | "record";
  /** A path, a folder or a checkpoint was asked for outside Node. Give a File, bytes or a stream. */
  needs_node: "run";
  /** A program's own stage rejected the record, and `intake replay` has only the Table. Replay it in that program, with `fromQuarantine`. */
  needs_program: "record";
  /** The database table has no column for a field. Add it, or name one in `columns`. */
  no_column: "run";
  /** The database table needs a value that no field gives. Add a field, or give the column a default. */
  no_field: "run";
  /** The header line is empty, or a quote in it never closes. Check `--header-line` and `--quote`. */
  no_header: "run";
  /** `intake_loads` could not be used, or `expect.change` has no record of loads to compare with. A plain upsert or replacement may go on with a warning. Run the `GRANT` in the message, or add `--no-history`. For a file, add `--history FILE`. As a warning of a failed run, it says that `intake_failures` could not be written. */
  no_history: "run" | "warning";
  /** A mode has no key to go by, the database has no unique index on it, or a row of a sync has an empty one. Add `unique` to the Table or `--key`, or the index that the message gives. */
  no_key: "run" | "record";
  /** A zip archive holds no table, or no member matches `--member`. Use one that the message lists. */
  no_member: "run";
  /** A replay could not be noted beside its quarantine, so a second one will not be refused. Move the quarantine away yourself. */
  no_receipt: "warning";
  /** A sample or an upload has a header and nothing below it. Use a file that has records. */
  no_records: "run" | "profile";
  /** The row names a branch that the route lacks. Add the branch. */
  no_route: "record";
  /** The file has fewer tables than `--section` asks for. Use one that the message lists. */
  no_section: "run";
  /** The workbook has no such sheet. Use one that the message lists. */
  no_sheet: "run";
  /** WebAssembly is forbidden or missing. Allow `script-src 'wasm-unsafe-eval'` in the page's Content-Security-Policy, or run Node without `--jitless`. */
  no_webassembly: "run";
  /** No worker came within `--wait`. Start `intake worker`. */
  no_worker: "run";
  /** The input is a folder. Name a file in it. */
  not_a_file: "run";
  /** A JSON record is not an object. Mend the record. */
  not_an_object: "record";
  /** The schema cannot be written in that form. The message says what stands in the way. */
  not_exportable: "run";
  /** The number breaks zod's `multipleOf`. Mend the cell, or the rule. */
  not_multiple_of: "record";
  /** The run could take no checkpoints, and started afresh. Checkpoints need local files as input, no `window`, and an output and a quarantine in plain CSV or JSON. */
  not_resumable: "warning";
  /** A step's input or output cannot be stored, as a function or an instance of your own class cannot. Use plain data, or write a file and give its path. */
  not_storable: "run";
  /** A sync could not read a record's key, and so removed no row. Fix the file, and sync it again. */
  nothing_removed: "warning";
  /** The sample has nothing to draft a module from. Use another sample. */
  nothing_to_infer: "run";
  /** A record, its key or its quarantine is another scope's, or a `replace` or `sync` would remove another feed's rows. Give the right `--scope`, or add `--force=others`. */
  other_scope: "run" | "record";
  /** A later load may have this record's row, or have withdrawn it, so a replay did not write it. Drop the record, or replay with `--force=outdated`. */
  outdated: "record";
  /** Another run is writing this output or quarantine. Wait, or choose another output. A killed run's lock is free at once on its own machine, and after a minute from another host or container. */
  output_busy: "run";
  /** The reader of a pipe has closed it. After `head`, that is no fault. */
  output_closed: "run";
  /** The output exists, and would be lost. Name a new file, or add `--force`. */
  output_exists: "run";
  /** A workbook's row has a cell outside the table's columns. Remove it, or give it a header. */
  outside_table: "record";
  /** Some outputs were published before another failed. The message lists them. Undo those before you run again. */
  partial_commit: "run";
  /** The place for shards' parts cannot be used. Give a `--parts` that the run and all workers can read and write. For workers under other accounts, make that folder setgid and writable by their group (`chmod 2770`). */
  parts_failed: "run";
  /** An output is also an input, or another output, perhaps through a link. Choose another path. */
  path_conflict: "run";
  /** There are too many columns or keys to profile within the memory limit. Raise `--max-memory`. */
  profile_too_large: "run";
  /** A whole line is in quotes, so it is one cell. Take the outer quotes off. */
  quoted_line: "record";
  /** The input could not be read, or a Source threw. The message has the cause. */
  read_failed: "run";
  /** A record is past the limit. Raise `--max-record-bytes`. */
  record_too_large: "run";
  /** A line above the header looks like a record. Move the header to the top, or skip such lines with `--header-line`. */
  records_above_header: "run" | "record";
  /** An empty array was taken for the records, or an object was read as one record though an array in it fits the Table better. Name the path with `--records`, or `records` in the Table. */
  records_assumed: "warning";
  /** A JSON or XML file has no records at the named path, or no list with the Table's columns. The message lists the paths that it has. Name one with `--records`. */
  records_not_found: "run";
  /** Redis refused a command. The message has Redis's reason. */
  redis_failed: "run";
  /** Redis cannot be reached. Check that it runs, and the address and password. */
  redis_unreachable: "run";
  /** `--mode replace` would leave no rows, lose rejected ones or reach other tables through a foreign key, or the old rows cannot be deleted, as when a trigger keeps them. Set `--max-invalid` to allow rejections, or use `upsert`. */
  replace_refused: "run";
  /** A required cell is empty or missing. Fill it, or make the field nullable. */
  required: "record";
  /** A spreadsheet rounded a long code, as in `1.23457E+11`. Export the file again with that column as text. */
  rounded_code: "record" | "profile";
  /** The file was loaded before, but its rows were not found, as after a restore or a purge. Among several files it is left out, and the others load. Load it alone with `--force=repeat`, or with `--mode new`. */
  rows_missing: "run" | "warning";
  /** Something else threw, such as `onProgress`. See the error's `cause`. */
  run_failed: "run";
  /** The workers have another schema or pipeline than the run. For the command, that is the Table, the module's text and the text of the TypeScript modules that it imports. Restart them with the same code. */
  schema_differs: "run";
  /** A Sink with typed columns does not know the rows' types, as after `map` or with `extraColumns: "keep"`. Give it `{ schema }`. */
  schema_needed: "run";
  /** The module exports no Table or `z.object`, or several and none fits the file's name. Export one, or name it with `--export`. */
  schema_not_found: "run";
  /** The module is missing, or does not load. Fix what the message names. */
  schema_not_loaded: "run";
  /** A file gave the values of a serial or identity column, and this user may not move its sequence. Grant `SELECT` and `UPDATE` on the sequence. */
  sequence_behind: "warning";
  /** Several lists in a JSON or XML file could be the records. Pick one with `--records`, or `records` in the Table. */
  several_lists: "run";
  /** Several sheets have the Table's columns. As a warning: other sheets hold data, and were not read. Name one with `--sheet`, or read all with `--sheet '*'`. */
  several_sheets: "run" | "warning";
  /** The file holds several different tables. The message lists them. Pick one with `--section`. */
  several_tables: "run";
  /** The output is more than a worksheet can hold. Write `.csv` or `.jsonl`. */
  sheet_full: "run";
  /** Under `--sheet '*'`, some sheets do not have the Table's columns. Check that they hold no records. */
  sheets_left_out: "warning";
  /** A record has fewer cells than the header. Among whole ones it is rejected, and otherwise padded. Check that no cell has slipped. To load it as it is, replay it with `--as-records`. */
  short_record: "record" | "warning" | "profile";
  /** A local time never was, because the clocks went forward. Mend the cell, or set `clockChange`. */
  skipped_time: "record";
  /** Most of a column fits only another date order or decimal mark than the one that was pinned or settled. Check the file, and then change `format` or `decimal`. */
  spelling_contradicted: "run";
  /** Your transform, refinement or stage threw. A Table's warning that throws lets the row pass. `_stage` names it. Fix it, and replay. A column's `cell` function that throws has this code too. */
  stage_threw: "record" | "warning";
  /** A job's state cannot be written. Choose another `--state`. */
  state_not_written: "run";
  /** A job's state is damaged, or from a later version. Run from the first step. */
  state_unreadable: "run";
  /** A step threw, after its retries. `cause` is what it threw, and an `IntakeError` keeps its own code instead. Fix the cause, and use `--retry`. */
  step_failed: "run";
  /** A step took longer than its timeout. Raise the timeout, and use `--retry`. */
  step_timeout: "run";
  /** A Source made from a stream was run twice. Make a new Source. */
  stream_used: "run";
  /** Two files of a sync share a key, or its rows cannot be removed, or that would reach other tables. Load the files one by one, or mark rows with `--missing`. */
  sync_refused: "run";
  /** `replace` or `sync` would shrink the table or scope by more than a quarter. Check that the file is whole, then add `--force=shrink`. */
  table_would_shrink: "run";
  /** The value is above zod's maximum, or too long. Mend the cell, or the rule. */
  too_big: "record";
  /** JSON or XML nests past the limit, or a file is packed more than four times over. Raise `--max-json-depth`, or unpack the file. */
  too_deep: "run" | "record";
  /** A record has more cells than the header. Put quotes around any cell that holds the delimiter. */
  too_many_cells: "record";
  /** There are more columns or keys than the limit. Raise `--max-columns`. */
  too_many_columns: "run" | "record";
  /** `toFolder` would write more than `maxFiles` files. Check the field, or raise `maxFiles`. */
  too_many_files: "run";
  /** More records were rejected than `--max-invalid` allows. Fix the file, or raise the limit. */
  too_many_invalid: "run";
  /** A value has more places than its `decimal()`'s `scale`. Mend the cell, or raise the scale. */
  too_many_places: "record";
  /** An upload has more records than the importer's `maxRecords`. Split the file, or raise `maxRecords` in the page and on the server. */
  too_many_records: "run";
  /** The value is below zod's minimum, or too short. Mend the cell, or the rule. */
  too_small: "record";
  /** JSON has a list for each column, and they cannot be paired up. Mend the file, or set `records` to `.` if it is one record. */
  uneven_columns: "run";
  /** A file breaks the Table's `expect`. `report.unmet` lists each rule. Ask for the file again, or change `expect`. `--force=change` accepts a `change`. */
  unexpected_delivery: "run";
  /** No field takes a column or key. It is an error with `extraColumns: "error"`. Add a field, or set `extraColumns`. */
  unknown_column: "warning" | "run" | "record";
  /** The extension, format or URL scheme is not one that is known. Use one that the message lists. */
  unknown_format: "run";
  /** The value is not among the field's `references`. Mend the cell, or add the value. */
  unknown_reference: "record";
  /** The job has no step of that name. Use one that the message lists. */
  unknown_step: "run";
  /** A `z.strictObject` met a key that it lacks. Remove the key, or add a field. */
  unrecognized_keys: "record";
  /** A JavaScript number would change the value. Use `decimal()` for an amount, and `z.string()` or `z.bigint()` for an id. */
  unsafe_number: "record";
  /** The output's format cannot hold one of the row's values, or a database's column would change it. Change the value, or the output. For `timestamptz`, give the Table a `timeZone`, and the field `z.iso.datetime({ offset: true })`. */
  unwritable_row: "record";
  /** A workbook unzips to more than the limit, or has too many merged cells. If you trust it, raise `--max-unzipped-bytes`. */
  workbook_too_large: "run";
  /** A thread or worker failed, or its module is not this run's. On workers, a shard has then failed three times or been lost four times. The message has the cause. */
  worker_failed: "run";
  /** An output could not be written, or a Sink threw. The message has the cause. */
  write_failed: "run";
  /** The file is not of the kind that its name says, is a PDF or a picture, or is encrypted. Export it again, or give `--input-format`. */
  wrong_format: "run";
  /** A fixed-width line is longer or shorter than the others. Mend the line. */
  wrong_length: "record";
  /** The cell's currency or percent sign, or the header's currency, is not the column's `unit`. Mend the file, or set `unit`. */
  wrong_unit: "run" | "record";
}

/** The codes that only a profile has, among its issues. Nothing fails with one, so none is a `Code`. */
export interface ProfileCodes {
  /** A two-digit year under a header such as "Date of birth" would be in the future. The draft sets `notInFuture`. */
  birth_century: "profile";
  /** A column has no header, and is named for its place, as `column3` is. */
  blank_header: "profile";
  /** The cells are digits, but the column seems to hold codes, so it stays text. */
  code: "profile";
  /** Numbers such as `20250305` may be dates. If so, make the field a date. */
  compact_dates: "profile";
  /** Cells such as `CAD101` may be amounts or codes. */
  currency_or_code: "profile";
  /** Numbers such as `45730` under a date's header may be a spreadsheet's days. If so, set `format: "excel-serial"`. */
  day_serials: "profile";
  /** `250.10` stands beside `250.1`, so the cells may be codes. */
  dotted_code: "profile";
  /** The first row reads like the records. If it is one, give `--no-header`. */
  doubtful_header: "profile";
  /** A JSON object could be one record or a table. */
  doubtful_shape: "profile";
  /** A header comes twice, and the second is called `name_2`. */
  duplicate_header: "profile";
  /** No cell of the column has a value. */
  empty_column: "profile";
  /** Numbers such as `1741946400` under a time's header may count from 1970. If so, set `format: "epoch-seconds"`. */
  epoch_times: "profile";
  /** `z.number()` would change a cell, so the draft has `decimal()`. */
  exact_decimal: "profile";
  /** The places of fixed-width columns were found from the spaces between them. */
  fixed_columns: "profile";
  /** The file seems to be of fixed width, but its columns could not be found. Give each its `at`. */
  fixed_width: "profile";
  /** A cell has text such as `ZÃ¼rich`, which was garbled before the file was saved. */
  garbled_text: "profile";
  /** A mark was taken to separate thousands, and no cell proves it. */
  grouping_assumed: "profile";
  /** Lines right below the header may be units or descriptions. If so, set `headerRows`. */
  header_rows: "profile";
  /** The keys beside a file's list of records are in no row. */
  keys_left_out: "profile";
  /** No cell of the column shows its date order, so it has its neighbours'. */
  lent_order: "profile";
  /** A single letter in every cell was taken for a boolean. */
  lone_letter: "profile";
  /** The column has only one word that could be a boolean, so it stays text. */
  lone_value: "profile";
  /** The cells disagree on the date order or the decimal mark, so the column stays text. */
  mixed_spellings: "profile";
  /** The column has cells of another type, or so many of them that it stays text. */
  mixed_types: "profile";
  /** The cells disagree on their unit, such as `%`, so the column stays text. */
  mixed_units: "profile";
  /** Over 90% of the column is empty. */
  mostly_null: "profile";
  /** The draft chose which of `DR` and `CR` is negative. */
  negative_assumed: "profile";
  /** An amount such as `1.000` stands among those of two places, and may mean a thousand. */
  odd_places: "profile";
  /** A two-digit year from 45 to 68 fits two centuries, so the column stays text. Set `firstYear` or `notInFuture`. */
  open_century: "profile";
  /** Years such as 2568 or 1403 may be Buddhist, Persian or Hijri. They are read as written. */
  other_era: "profile";
  /** A time such as `25:10:00` is no time of day, so the column stays text. */
  past_midnight: "profile";
  /** The cells are phone numbers, which a number would change, so the column stays text. */
  phone_number: "profile";
  /** A column of postcodes has only numbers, but the next file may have `02134`. */
  postcode: "profile";
  /** JSON has these values as strings, so they stay text, though they could be numbers or dates. */
  quoted: "profile";
  /** The header is one cell short, and the first column was taken for row names. */
  row_names: "profile";
  /** A date such as `9999-12-31` may mean that there is none. If so, list it in `nulls`. */
  sentinel_dates: "profile";
  /** A run of nines lies far from a column's other numbers, and may mean no value. */
  sentinel_numbers: "profile";
  /** Several records have fewer cells than the header, and may continue the record above them. */
  short_records: "profile";
  /** ISO dates with no day past 12 stand beside others. A spreadsheet may have swapped day and month in them. */
  swapped_dates: "profile";
  /** Too few cells show the spelling. Give `--date-order` or `--decimal`. */
  thin_evidence: "profile";
  /** A value nested in JSON stays text, since it would need a `format` or `decimal`, which only a column can have. */
  unpinnable: "profile";
  /** A column's cells have the shape of dates, in a spelling or a calendar that is not read unaided. */
  unread_dates: "profile";
  /** A number would change a cell, so the column stays text. */
  unsafe_integer: "profile";
  /** Cells such as `2025.03` could be months or numbers, so the column stays text. */
  year_month: "profile";
  /** The end of `2025-03-05-10:00` may be a zone or a time of day. */
  zone_or_time: "profile";
}

/** One of Intake's codes. */
export type Code = keyof Codes;

/** One of Intake's codes, or one of your own. */
export type AnyCode = Code | (string & {});
