use std::arch::x86_64::*;
use std::mem::transmute;

use super::Vector;

/// An SSE2 register.
#[derive(Clone, Copy)]
pub struct Sse2(__m128i);

// SAFETY, for every block below: all x86-64 processors have SSE2, no intrinsic here touches memory, and
// each transmute is between 16 bytes of plain integers.
impl Vector for Sse2 {
    #[inline(always)]
    fn from_halves(halves: [u64; 2]) -> Self {
        Self(unsafe { transmute::<[u64; 2], __m128i>(halves) })
    }

    #[inline(always)]
    fn halves(self) -> [u64; 2] {
        unsafe { transmute::<__m128i, [u64; 2]>(self.0) }
    }

    #[inline(always)]
    fn from_i16(lanes: [i16; 8]) -> Self {
        Self(unsafe { transmute::<[i16; 8], __m128i>(lanes) })
    }

    #[inline(always)]
    fn to_i16(self) -> [i16; 8] {
        unsafe { transmute::<__m128i, [i16; 8]>(self.0) }
    }

    #[inline(always)]
    fn from_i32(lanes: [i32; 4]) -> Self {
        Self(unsafe { transmute::<[i32; 4], __m128i>(lanes) })
    }

    #[inline(always)]
    fn to_i32(self) -> [i32; 4] {
        unsafe { transmute::<__m128i, [i32; 4]>(self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(unsafe { _mm_and_si128(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { _mm_or_si128(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(unsafe { _mm_xor_si128(self.0, other.0) })
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self(unsafe { _mm_andnot_si128(other.0, self.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(self.0, _mm_setzero_si128())) == 0xffff }
    }

    #[inline(always)]
    fn shift_halves_left<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm_slli_epi64::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shift_halves_right<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm_srli_epi64::<BITS>(self.0) })
    }

    #[inline(always)]
    fn half_up(self) -> Self {
        Self(unsafe { _mm_slli_si128::<8>(self.0) })
    }

    #[inline(always)]
    fn half_down(self) -> Self {
        Self(unsafe { _mm_srli_si128::<8>(self.0) })
    }

    #[inline(always)]
    fn add_i16(self, other: Self) -> Self {
        Self(unsafe { _mm_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn min_i16(self, other: Self) -> Self {
        Self(unsafe { _mm_min_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn max_i16(self, other: Self) -> Self {
        Self(unsafe { _mm_max_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn dot_i16(self, other: Self) -> Self {
        Self(unsafe { _mm_madd_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn add_i32(self, other: Self) -> Self {
        Self(unsafe { _mm_add_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn shift_i32_right<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm_srai_epi32::<BITS>(self.0) })
    }

    #[inline(always)]
    fn narrow_i32(self, high: Self) -> Self {
        Self(unsafe { _mm_packs_epi32(self.0, high.0) })
    }
}
