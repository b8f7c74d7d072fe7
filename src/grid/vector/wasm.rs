use std::arch::wasm32::*;
use std::mem::transmute;

use super::Vector;

/// A WebAssembly `simd128` value.
#[derive(Clone, Copy)]
pub struct Simd128(v128);

// SAFETY, for every block below: each transmute is between 16 bytes of plain integers.
impl Vector for Simd128 {
    #[inline(always)]
    fn from_halves(halves: [u64; 2]) -> Self {
        Self(unsafe { transmute::<[u64; 2], v128>(halves) })
    }

    #[inline(always)]
    fn halves(self) -> [u64; 2] {
        unsafe { transmute::<v128, [u64; 2]>(self.0) }
    }

    #[inline(always)]
    fn from_i16(lanes: [i16; 8]) -> Self {
        Self(unsafe { transmute::<[i16; 8], v128>(lanes) })
    }

    #[inline(always)]
    fn to_i16(self) -> [i16; 8] {
        unsafe { transmute::<v128, [i16; 8]>(self.0) }
    }

    #[inline(always)]
    fn from_i32(lanes: [i32; 4]) -> Self {
        Self(unsafe { transmute::<[i32; 4], v128>(lanes) })
    }

    #[inline(always)]
    fn to_i32(self) -> [i32; 4] {
        unsafe { transmute::<v128, [i32; 4]>(self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(self.0)
    }

    #[inline(always)]
    fn shift_halves_left<const BITS: i32>(self) -> Self {
        Self(u64x2_shl(self.0, BITS as u32))
    }

    #[inline(always)]
    fn shift_halves_right<const BITS: i32>(self) -> Self {
        Self(u64x2_shr(self.0, BITS as u32))
    }

    #[inline(always)]
    fn half_up(self) -> Self {
        Self(u64x2_shuffle::<0, 2>(u64x2_splat(0), self.0))
    }

    #[inline(always)]
    fn half_down(self) -> Self {
        Self(u64x2_shuffle::<1, 3>(self.0, u64x2_splat(0)))
    }

    #[inline(always)]
    fn add_i16(self, other: Self) -> Self {
        Self(i16x8_add(self.0, other.0))
    }

    #[inline(always)]
    fn min_i16(self, other: Self) -> Self {
        Self(i16x8_min(self.0, other.0))
    }

    #[inline(always)]
    fn max_i16(self, other: Self) -> Self {
        Self(i16x8_max(self.0, other.0))
    }

    #[inline(always)]
    fn dot_i16(self, other: Self) -> Self {
        Self(i32x4_dot_i16x8(self.0, other.0))
    }

    #[inline(always)]
    fn add_i32(self, other: Self) -> Self {
        Self(i32x4_add(self.0, other.0))
    }

    #[inline(always)]
    fn shift_i32_right<const BITS: i32>(self) -> Self {
        Self(i32x4_shr(self.0, BITS as u32))
    }

    #[inline(always)]
    fn narrow_i32(self, high: Self) -> Self {
        Self(i16x8_narrow_i32x4(self.0, high.0))
    }
}
