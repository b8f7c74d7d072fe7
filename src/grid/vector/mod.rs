//! One 128-bit register and the few operations that the searches need from it.
//!
//! [`Vector`] is the whole interface. [`Native`] implements it with the target's vector instructions, and
//! [`Portable`] in plain Rust, which defines the right answers. [`VectorSet`] grows and fills on either.

mod portable;
mod set;

pub use portable::Portable;
pub use set::VectorSet;

#[cfg(target_arch = "x86_64")]
mod x86;
#[cfg(target_arch = "x86_64")]
pub use x86::Sse2 as Native;

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod arm;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub use arm::Neon as Native;

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use wasm::Simd128 as Native;

#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
pub use Portable as Native;

/// 128 bits, seen as two 64-bit halves, four `i32` or eight `i16`. Lane 0 is the lowest, and sums wrap.
pub trait Vector: Copy {
    fn from_halves(halves: [u64; 2]) -> Self;
    fn halves(self) -> [u64; 2];
    fn from_i16(lanes: [i16; 8]) -> Self;
    fn to_i16(self) -> [i16; 8];
    fn from_i32(lanes: [i32; 4]) -> Self;
    fn to_i32(self) -> [i32; 4];

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// The bits that `other` lacks.
    fn and_not(self, other: Self) -> Self;
    fn is_zero(self) -> bool;

    /// Shifts each half by itself, by 1 to 63 bits.
    fn shift_halves_left<const BITS: i32>(self) -> Self;
    fn shift_halves_right<const BITS: i32>(self) -> Self;
    /// The low half moved into the high one, above zeros.
    fn half_up(self) -> Self;
    /// The high half moved into the low one, below zeros.
    fn half_down(self) -> Self;

    fn add_i16(self, other: Self) -> Self;
    fn min_i16(self, other: Self) -> Self;
    fn max_i16(self, other: Self) -> Self;
    /// Multiplies the `i16` lanes and adds neighbouring products, which gives four `i32`.
    fn dot_i16(self, other: Self) -> Self;
    fn add_i32(self, other: Self) -> Self;
    /// Shifts each `i32` by 1 to 31 bits, keeping its sign.
    fn shift_i32_right<const BITS: i32>(self) -> Self;
    /// The four `i32` of `self` and then those of `high`, each clamped to an `i16`.
    fn narrow_i32(self, high: Self) -> Self;
}
