use std::array::from_fn;

use super::Vector;

/// The operations in plain Rust, for other processors and as the standard that tests hold the rest to.
#[derive(Clone, Copy)]
pub struct Portable([u64; 2]);

impl Portable {
    #[inline(always)]
    fn each_half(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1])])
    }

    #[inline(always)]
    fn each_i16(self, other: Self, combine: impl Fn(i16, i16) -> i16) -> Self {
        let (a, b) = (self.to_i16(), other.to_i16());
        Self::from_i16(from_fn(|lane| combine(a[lane], b[lane])))
    }
}

impl Vector for Portable {
    #[inline(always)]
    fn from_halves(halves: [u64; 2]) -> Self {
        Self(halves)
    }

    #[inline(always)]
    fn halves(self) -> [u64; 2] {
        self.0
    }

    #[inline(always)]
    fn from_i16(lanes: [i16; 8]) -> Self {
        let placed = |lane: usize| u64::from(lanes[lane] as u16) << (lane % 4 * 16);
        Self([placed(0) | placed(1) | placed(2) | placed(3), placed(4) | placed(5) | placed(6) | placed(7)])
    }

    #[inline(always)]
    fn to_i16(self) -> [i16; 8] {
        from_fn(|lane| (self.0[lane / 4] >> (lane % 4 * 16)) as i16)
    }

    #[inline(always)]
    fn from_i32(lanes: [i32; 4]) -> Self {
        let placed = |lane: usize| u64::from(lanes[lane] as u32) << (lane % 2 * 32);
        Self([placed(0) | placed(1), placed(2) | placed(3)])
    }

    #[inline(always)]
    fn to_i32(self) -> [i32; 4] {
        from_fn(|lane| (self.0[lane / 2] >> (lane % 2 * 32)) as i32)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.each_half(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.each_half(other, |a, b| a | b)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self.each_half(other, |a, b| a ^ b)
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        self.each_half(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    #[inline(always)]
    fn shift_halves_left<const BITS: i32>(self) -> Self {
        Self([self.0[0] << BITS, self.0[1] << BITS])
    }

    #[inline(always)]
    fn shift_halves_right<const BITS: i32>(self) -> Self {
        Self([self.0[0] >> BITS, self.0[1] >> BITS])
    }

    #[inline(always)]
    fn half_up(self) -> Self {
        Self([0, self.0[0]])
    }

    #[inline(always)]
    fn half_down(self) -> Self {
        Self([self.0[1], 0])
    }

    #[inline(always)]
    fn add_i16(self, other: Self) -> Self {
        self.each_i16(other, i16::wrapping_add)
    }

    #[inline(always)]
    fn min_i16(self, other: Self) -> Self {
        self.each_i16(other, i16::min)
    }

    #[inline(always)]
    fn max_i16(self, other: Self) -> Self {
        self.each_i16(other, i16::max)
    }

    #[inline(always)]
    fn dot_i16(self, other: Self) -> Self {
        let (a, b) = (self.to_i16(), other.to_i16());
        let product = |lane: usize| i32::from(a[lane]) * i32::from(b[lane]);
        Self::from_i32(from_fn(|pair| product(2 * pair).wrapping_add(product(2 * pair + 1))))
    }

    #[inline(always)]
    fn add_i32(self, other: Self) -> Self {
        let (a, b) = (self.to_i32(), other.to_i32());
        Self::from_i32(from_fn(|lane| a[lane].wrapping_add(b[lane])))
    }

    #[inline(always)]
    fn shift_i32_right<const BITS: i32>(self) -> Self {
        let lanes = self.to_i32();
        Self::from_i32(from_fn(|lane| lanes[lane] >> BITS))
    }

    #[inline(always)]
    fn narrow_i32(self, high: Self) -> Self {
        let wide = [self.to_i32(), high.to_i32()];
        Self::from_i16(from_fn(|lane| wide[lane / 4][lane % 4].clamp(-0x8000, 0x7fff) as i16))
    }
}
