use super::*;
use rand::{Rng, SeedableRng};

#[test]
fn formulas_agree_with_arithmetic_and_with_the_fixed_point() {
    let (budget, mut random) = (Budget::default(), rand_pcg::Pcg64::seed_from_u64(1));
    for images in [
        &[&[0, 0][..]][..],
        &[&[0, 1], &[0]],
        &[&[0, 1], &[1, 0]],
        &[&[0, 0, 1], &[0]],
        &[&[0, 1], &[0, 2], &[0]],
    ] {
        let numeration =
            Numeration::new(images.iter().map(|image| image.to_vec()).collect()).unwrap();
        let logic = Logic::new(&numeration, 100_000, &budget);
        let (sum, last) = (logic.affine(&[(1, 0), (1, 1)], 0, 2).unwrap(), images.len() as u8 - 1);
        let (at_most, places) =
            (logic.exists(&sum, &[1]).unwrap(), logic.occurrence(last, 0, 1).unwrap());
        let odd = logic.exists(&logic.affine(&[(2, 1)], 1, 2).unwrap(), &[1]).unwrap();
        let mixed = logic
            .or(
                &logic.without(&at_most, &odd).unwrap(),
                &logic.and(&odd, &odd.renamed(&[2], &[0])).unwrap(),
            )
            .unwrap();
        let word = (0..14).fold(vec![0], |word, _| {
            Vec::from_iter(word.iter().flat_map(|&letter| images[usize::from(letter)]).copied())
        });
        let found =
            Vec::from_iter((0..).zip(&word).filter(|each| *each.1 == last).map(|each| each.0));
        for bits in (1..62).cycle().take(500) {
            let [x, y, error] =
                [1 << bits, 1 << bits, 2].map(|bound| random.random_range(0..bound));
            assert_eq!(logic.holds(&sum, &[(0, x), (1, y), (2, x + y + error)]), error == 0);
            assert_eq!(
                logic.holds(&mixed, &[(0, x), (2, y)]),
                if y % 2 == 0 { x <= y } else { x % 2 == 1 }
            );
            assert_eq!(
                logic.holds(&places, &[(0, x % 200), (1, found[x as usize % 200] + error)]),
                error == 0
            );
        }
        assert_eq!(
            logic.example(&logic.affine(&[], 123_456, 3).unwrap(), &[3]),
            Some(vec![123_456])
        );
    }
}

#[test]
fn a_numeration_without_addition_is_refused() {
    let (budget, numeration) =
        (Budget::default(), Numeration::new(vec![vec![0, 1, 1, 1], vec![0]]).unwrap());
    assert_eq!(
        Logic::new(&numeration, 2000, &budget).affine(&[(1, 0), (1, 1)], 0, 2).err(),
        Some(Halt::Large)
    );
}
