//! Bindings of shapes.h. Those whose names begin with "wrong" have one fault each.
#![allow(improper_ctypes)]

#[repr(C)] pub struct Point(f32, f32);
#[repr(C)] pub struct Point3([f32; 3]);
#[repr(C)] pub struct Tagged(i64, i8);
#[repr(C)] pub struct Mixed(f64, i32);
#[repr(C)] pub struct Rgb(u8, u8, u8);
#[repr(C)] pub struct Pair(i32, i32);
#[repr(C)] pub struct Single(i32);
#[repr(C)] pub struct Bounds(f64, f64, f64, f64);
#[repr(C)] pub union Number { whole: i32, real: f64 }

extern "C" {
    fn right_scalars(a: i8, b: u16, c: i64, d: f32, e: f64, f: bool) -> i32;
    fn right_pointers(text: *const u8, address: *mut u8, callback: Option<extern "C" fn(i32)>) -> usize;
    fn right_point(a: Point, b: Point3) -> Point;
    fn right_tagged(a: Tagged, b: Mixed) -> Tagged;
    fn right_rgb(a: Rgb, b: Pair, c: Single) -> Rgb;
    fn right_box(a: Bounds, b: i32) -> Bounds;
    fn right_union(a: Number) -> Number;
    fn right_wide(a: i32, b: i128) -> i128;
    fn right_variadic(format: *const u8, ...) -> i32;
    fn right_ignored_result(a: i32);
    fn right_crowded(a: i64, b: i64, c: i64, d: i64, e: i64, f: Tagged, g: i8, h: Rgb);

    fn wrong_width(a: i32, b: i32);
    fn wrong_class(a: i32);
    fn wrong_precision(a: f32);
    fn wrong_sign(a: u8);
    fn wrong_missing(a: i32);
    fn wrong_result() -> i32;
    fn wrong_hidden_pointer(a: i32) -> Pair;
    fn wrong_by_reference(a: *const Bounds);
    fn wrong_members(a: Tagged);
    fn wrong_short_struct(a: Single);
    fn wrong_fixed(format: *const u8, value: f64) -> i32;
}

extern "win64" {
    fn wrong_convention(a: i32);
}

/// The compiler declares only what is used.
#[no_mangle]
pub fn bindings() -> [*const (); 23] {
    [
        right_scalars as _, right_pointers as _, right_point as _, right_tagged as _, right_rgb as _, right_box as _,
        right_union as _, right_wide as _, right_variadic as _, right_ignored_result as _, right_crowded as _,
        wrong_width as _, wrong_class as _, wrong_precision as _, wrong_sign as _, wrong_missing as _,
        wrong_result as _, wrong_hidden_pointer as _, wrong_by_reference as _, wrong_members as _,
        wrong_short_struct as _, wrong_fixed as _, wrong_convention as _,
    ]
}
