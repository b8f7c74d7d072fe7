use std::arch::aarch64::*;
use std::mem::transmute;

use super::Vector;

/// A NEON register.
#[derive(Clone, Copy)]
pub struct Neon(uint64x2_t);

// SAFETY, for every block in this file: it is compiled only for little-endian targets with NEON, no
// intrinsic here touches memory, and each transmute is between 16 bytes of plain integers.
impl Neon {
    #[inline(always)]
    fn i16s(self) -> int16x8_t {
        unsafe { vreinterpretq_s16_u64(self.0) }
    }

    #[inline(always)]
    fn i32s(self) -> int32x4_t {
        unsafe { vreinterpretq_s32_u64(self.0) }
    }
}

impl Vector for Neon {
    #[inline(always)]
    fn from_halves(halves: [u64; 2]) -> Self {
        Self(unsafe { transmute::<[u64; 2], uint64x2_t>(halves) })
    }

    #[inline(always)]
    fn halves(self) -> [u64; 2] {
        unsafe { transmute::<uint64x2_t, [u64; 2]>(self.0) }
    }

    #[inline(always)]
    fn from_i16(lanes: [i16; 8]) -> Self {
        Self(unsafe { transmute::<[i16; 8], uint64x2_t>(lanes) })
    }

    #[inline(always)]
    fn to_i16(self) -> [i16; 8] {
        unsafe { transmute::<uint64x2_t, [i16; 8]>(self.0) }
    }

    #[inline(always)]
    fn from_i32(lanes: [i32; 4]) -> Self {
        Self(unsafe { transmute::<[i32; 4], uint64x2_t>(lanes) })
    }

    #[inline(always)]
    fn to_i32(self) -> [i32; 4] {
        unsafe { transmute::<uint64x2_t, [i32; 4]>(self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(unsafe { vandq_u64(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { vorrq_u64(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(unsafe { veorq_u64(self.0, other.0) })
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self(unsafe { vbicq_u64(self.0, other.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { vmaxvq_u32(vreinterpretq_u32_u64(self.0)) == 0 }
    }

    #[inline(always)]
    fn shift_halves_left<const BITS: i32>(self) -> Self {
        Self(unsafe { vshlq_n_u64::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shift_halves_right<const BITS: i32>(self) -> Self {
        Self(unsafe { vshrq_n_u64::<BITS>(self.0) })
    }

    #[inline(always)]
    fn half_up(self) -> Self {
        Self(unsafe { vextq_u64::<1>(vdupq_n_u64(0), self.0) })
    }

    #[inline(always)]
    fn half_down(self) -> Self {
        Self(unsafe { vextq_u64::<1>(self.0, vdupq_n_u64(0)) })
    }

    #[inline(always)]
    fn add_i16(self, other: Self) -> Self {
        Self(unsafe { vreinterpretq_u64_s16(vaddq_s16(self.i16s(), other.i16s())) })
    }

    #[inline(always)]
    fn min_i16(self, other: Self) -> Self {
        Self(unsafe { vreinterpretq_u64_s16(vminq_s16(self.i16s(), other.i16s())) })
    }

    #[inline(always)]
    fn max_i16(self, other: Self) -> Self {
        Self(unsafe { vreinterpretq_u64_s16(vmaxq_s16(self.i16s(), other.i16s())) })
    }

    #[inline(always)]
    fn dot_i16(self, other: Self) -> Self {
        let (a, b) = (self.i16s(), other.i16s());
        Self(unsafe {
            let low = vmull_s16(vget_low_s16(a), vget_low_s16(b));
            vreinterpretq_u64_s32(vpaddq_s32(low, vmull_high_s16(a, b)))
        })
    }

    #[inline(always)]
    fn add_i32(self, other: Self) -> Self {
        Self(unsafe { vreinterpretq_u64_s32(vaddq_s32(self.i32s(), other.i32s())) })
    }

    #[inline(always)]
    fn shift_i32_right<const BITS: i32>(self) -> Self {
        Self(unsafe { vreinterpretq_u64_s32(vshrq_n_s32::<BITS>(self.i32s())) })
    }

    #[inline(always)]
    fn narrow_i32(self, high: Self) -> Self {
        Self(unsafe { vreinterpretq_u64_s16(vqmovn_high_s32(vqmovn_s32(self.i32s()), high.i32s())) })
    }
}
