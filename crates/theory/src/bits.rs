//! Sets of small integers, stored as the bits of a word.

macro_rules! members {
    ($name:ident, $word:ty) => {
        /// The indices of the bits that are 1 in `set`, in increasing order.
        #[inline]
        pub fn $name(mut set: $word) -> impl Iterator<Item = usize> + Clone {
            std::iter::from_fn(move || {
                let member = (set != 0).then(|| (set.trailing_zeros() % <$word>::BITS) as usize)?;
                set &= set - 1;
                Some(member)
            })
        }
    };
}

members!(members, u64);
members!(wide_members, u128);
