;; Puts JSON lines together from pieces of text that are already in memory. After an edit, run: node scripts/assemble.mjs
;;
;; A piece is two i32: its address, and its length times two, plus one if it needs quotes. A length of 0 is no piece.
;; $keys has one piece for each column, `,"key":`, and $cells has one for each column of each record.
(module
  (memory (export "memory") 16)

  ;; Writes a line at $out for each of the record numbers from $rows to $rowsEnd. Returns the address after the last.
  ;; Text is copied 16 bytes at a time, so that much may be read and written beyond the end of each piece.
  (func (export "assemble")
    (param $rows i32) (param $rowsEnd i32) (param $keys i32) (param $keysEnd i32) (param $cells i32) (param $out i32)
    (result i32)
    (local $key i32) (local $cell i32) (local $opening i32)
    (local $from i32) (local $size i32) (local $quoted i32) (local $i i32)

    (loop $lines
      (local.set $opening (local.get $out))
      (local.set $key (local.get $keys))
      (local.set $cell
        (i32.add (local.get $cells) (i32.mul (i32.load (local.get $rows)) (i32.sub (local.get $keysEnd) (local.get $keys)))))

      (loop $columns
        (if (i32.load offset=4 (local.get $cell))
          (then
            ;; The key.
            (local.set $from (i32.load (local.get $key)))
            (local.set $size (i32.shr_u (i32.load offset=4 (local.get $key)) (i32.const 1)))
            (local.set $i (i32.const 0))
            (loop $copy
              (v128.store (i32.add (local.get $out) (local.get $i)) (v128.load (i32.add (local.get $from) (local.get $i))))
              (br_if $copy (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 16))) (local.get $size))))
            (local.set $out (i32.add (local.get $out) (local.get $size)))

            ;; The value. Its quotes are always stored, and kept by stepping past them.
            (local.set $from (i32.load (local.get $cell)))
            (local.set $size (i32.shr_u (i32.load offset=4 (local.get $cell)) (i32.const 1)))
            (local.set $quoted (i32.and (i32.load offset=4 (local.get $cell)) (i32.const 1)))
            (i32.store8 (local.get $out) (i32.const 0x22))
            (local.set $out (i32.add (local.get $out) (local.get $quoted)))
            (local.set $i (i32.const 0))
            (loop $copy
              (v128.store (i32.add (local.get $out) (local.get $i)) (v128.load (i32.add (local.get $from) (local.get $i))))
              (br_if $copy (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 16))) (local.get $size))))
            (local.set $out (i32.add (local.get $out) (local.get $size)))
            (i32.store8 (local.get $out) (i32.const 0x22))
            (local.set $out (i32.add (local.get $out) (local.get $quoted)))))
        (local.set $cell (i32.add (local.get $cell) (i32.const 8)))
        (br_if $columns (i32.lt_u (local.tee $key (i32.add (local.get $key) (i32.const 8))) (local.get $keysEnd))))

      ;; "{" takes the place of the first key's comma, and "}\n" ends the line.
      (local.set $out (i32.add (local.get $out) (i32.eq (local.get $out) (local.get $opening))))
      (i32.store8 (local.get $opening) (i32.const 0x7b))
      (i32.store16 (local.get $out) (i32.const 0x0a7d))
      (local.set $out (i32.add (local.get $out) (i32.const 2)))
      (br_if $lines (i32.lt_u (local.tee $rows (i32.add (local.get $rows) (i32.const 4))) (local.get $rowsEnd))))
    (local.get $out)))
