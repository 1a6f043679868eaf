//! Small finite fields.

/// An element is a polynomial over the integers mod p, written as its value at p.
pub struct Field {
    pub order: usize,
    prime: usize,
    products: Vec<usize>,
}

impl Field {
    /// The field of `order` elements, which must be a prime power. The modulus is the smallest
    /// monic polynomial that leaves no zero divisors, that is, the smallest irreducible one.
    pub fn new(order: usize) -> Self {
        let (prime, _) = primal::as_prime_power(order as u64).expect("the order is a prime power");
        let mut field = Field { order, prime: prime as usize, products: Vec::new() };
        for tail in 0..order {
            let product = |nth| field.product(nth / order, nth % order, tail);
            field.products = (0..order * order).map(product).collect();
            if field.products.iter().filter(|&&product| product == 0).count() == 2 * order - 1 {
                break;
            }
        }
        field
    }

    /// Adds elements, and so also vectors whose coordinates are their digits in base q.
    pub fn add(&self, a: usize, b: usize) -> usize {
        let p = self.prime;
        if a == 0 || b == 0 { a + b } else { (a + b) % p + p * self.add(a / p, b / p) }
    }

    /// Multiplies an element, or each coordinate of a vector.
    pub fn scale(&self, factor: usize, vector: usize) -> usize {
        let q = self.order;
        if vector == 0 {
            0
        } else {
            self.products[factor * q + vector % q] + q * self.scale(factor, vector / q)
        }
    }

    /// Multiplies by Horner's rule, modulo the monic polynomial whose lower terms are `tail`.
    fn product(&self, a: usize, b: usize, tail: usize) -> usize {
        let (p, q) = (self.prime, self.order);
        let times = |count: usize, element| (0..count).fold(0, |sum, _| self.add(sum, element));
        if b == 0 {
            return 0;
        }
        let shifted = p * self.product(a, b / p, tail);
        self.add(self.add(shifted % q, times((p - shifted / q) % p, tail)), times(b % p, a))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axioms_hold() {
        for q in [2, 3, 4, 5, 7, 8, 9, 16, 25, 27] {
            let f = Field::new(q);
            assert!((1..q).all(|a| f.scale(1, a) == a && (1..q).any(|b| f.scale(a, b) == 1)));
            for [a, b, c] in (0..q * q * q).map(|nth| [nth % q, nth / q % q, nth / q / q]) {
                assert_eq!(f.scale(a, f.scale(b, c)), f.scale(c, f.scale(b, a)));
                assert_eq!(f.scale(a, f.add(b, c)), f.add(f.scale(a, b), f.scale(a, c)));
            }
        }
    }
}
