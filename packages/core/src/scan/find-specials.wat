;; Lists the offsets of the bytes that the scanner must look at, 64 bytes at a time.
;; `findSpecialsPlain` in specials.ts is its twin. After an edit, run: node scripts/assemble.mjs
(module
  (memory (export "memory") 16)

  ;; The input is at address 0, and padded with ordinary bytes to a multiple of 64. The offsets go to $out.
  ;; Returns the address after the last one.
  (func (export "find") (param $length i32) (param $out i32) (param $delimiter i32) (param $quote i32) (result i32)
    (local $block i32) (local $lane i32) (local $found i64)
    (local $bytes v128) (local $delimiters v128) (local $quotes v128)
    (local.set $delimiters (i8x16.splat (local.get $delimiter)))
    (local.set $quotes (i8x16.splat (local.get $quote)))

    (loop $blocks
      ;; One bit for each special byte of the block.
      (local.set $found (i64.const 0))
      (local.set $lane (i32.const 0))
      (loop $lanes
        (local.set $bytes (v128.load (i32.add (local.get $block) (local.get $lane))))
        (v128.or
          (v128.or
            (i8x16.eq (local.get $bytes) (local.get $delimiters))
            (i8x16.eq (local.get $bytes) (local.get $quotes)))
          (v128.or
            (v128.or
              (i8x16.eq (local.get $bytes) (i8x16.splat (i32.const 0x22)))
              (i8x16.eq (local.get $bytes) (i8x16.splat (i32.const 0x5c))))
            ;; Adding 0x40 wraps the first bytes of UTF-8 sequences round to lie next to the control characters.
            (i8x16.lt_u
              (i8x16.add (local.get $bytes) (i8x16.splat (i32.const 0x40)))
              (i8x16.splat (i32.const 0x60)))))
        (i64.extend_i32_u (i8x16.bitmask))
        (i64.shl (i64.extend_i32_u (local.get $lane)))
        (local.set $found (i64.or (local.get $found)))
        (br_if $lanes (i32.lt_u (local.tee $lane (i32.add (local.get $lane) (i32.const 16))) (i32.const 64))))

      (block $done
        (loop $bits
          (br_if $done (i64.eqz (local.get $found)))
          (i32.store (local.get $out) (i32.add (local.get $block) (i32.wrap_i64 (i64.ctz (local.get $found)))))
          (local.set $out (i32.add (local.get $out) (i32.const 4)))
          (local.set $found (i64.and (local.get $found) (i64.sub (local.get $found) (i64.const 1))))
          (br $bits)))

      (br_if $blocks (i32.lt_u (local.tee $block (i32.add (local.get $block) (i32.const 64))) (local.get $length))))
    (local.get $out)))
