#[repr(C)] pub struct Sample { a: f32, b: f64, c: u8 }
#[no_mangle] pub extern "C" fn foreign(sample: Sample, maybe: Option<&u8>) -> f64 { sample.b }
#[no_mangle] pub fn native(sample: Sample) -> f64 { sample.b }
#[no_mangle] pub fn text(text: &str) {}
#[repr(C)] pub struct Triple { a: i32, b: i32, c: i32 }
#[repr(C)] pub struct Span { start: u64, length: f64 }
#[no_mangle] pub fn triple() -> Triple { Triple { a: 1, b: 2, c: 3 } }
#[no_mangle] pub extern "C" fn span(span: Span) -> Span { span }
#[no_mangle] pub extern "win64" fn windows(count: i32, scale: f64) -> f64 { scale }
