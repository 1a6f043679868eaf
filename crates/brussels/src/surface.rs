//! The ways a curve can cut a compact surface (Lemoine and Viennot, arXiv:0812.0081).

use super::Surface;
use super::moves::Curve;

pub(super) const MAX_GENUS: usize = 100;

/// Every kind of curve from a boundary to itself, in a region that is this surface with holes.
/// Those that separate come last.
pub(super) fn cuts(surface: Surface) -> Vec<Curve> {
    let (handles, caps, genus) = (Surface::handles, Surface::cross_caps, surface.genus());
    let mut cuts = Vec::new();
    if surface.is_orientable() {
        cuts.extend(genus.checked_sub(1).map(|rest| Curve::TwoSided(handles(rest))));
        cuts.extend((0..=genus).map(|i| Curve::Separating(handles(i), handles(genus - i))));
        return cuts;
    }
    // A one-sided curve takes one cross-cap and a two-sided one takes two. An even number
    // of cross-caps that remains may turn out to be half as many handles.
    let remains = |used: u32| {
        let rest = genus.checked_sub(used);
        let orientable = rest.filter(|rest| rest % 2 == 0).map(|rest| handles(rest / 2));
        rest.filter(|&rest| rest > 0).map(caps).into_iter().chain(orientable)
    };
    cuts.extend(remains(1).map(Curve::OneSided));
    cuts.extend(remains(2).map(Curve::TwoSided));
    cuts.extend((1..genus).map(|i| Curve::Separating(caps(i), caps(genus - i))));
    for i in 0..genus.div_ceil(2) {
        let (one, other) = (handles(i), caps(genus - 2 * i));
        cuts.extend([Curve::Separating(one, other), Curve::Separating(other, one)]);
    }
    cuts
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `1:` is one-sided, `2:` two-sided and `|` separating. The lists follow from the
    /// classification of surfaces.
    #[test]
    fn cuts_of_small_surfaces() {
        let short =
            |s: Surface| format!("{}{}", if s.is_orientable() { 'T' } else { 'P' }, s.genus());
        for (surface, expected) in [
            ("sphere", "T0|T0"),
            ("T2", "2:T1 T0|T2 T1|T1 T2|T0"),
            ("projective", "1:T0 T0|P1 P1|T0"),
            ("klein", "1:P1 2:T0 P1|P1 T0|P2 P2|T0"),
            ("P3", "1:P2 1:T1 2:P1 P1|P2 P2|P1 T0|P3 P3|T0 T1|P1 P1|T1"),
            ("P4", "1:P3 2:P2 2:T1 P1|P3 P2|P2 P3|P1 T0|P4 P4|T0 T1|P2 P2|T1"),
        ] {
            let cuts = cuts(surface.parse().unwrap()).into_iter().map(|cut| match cut {
                Curve::OneSided(rest) => format!("1:{}", short(rest)),
                Curve::TwoSided(rest) => format!("2:{}", short(rest)),
                Curve::Separating(one, other) => format!("{}|{}", short(one), short(other)),
                Curve::Joining => "joining".into(),
            });
            assert_eq!(cuts.collect::<Vec<_>>().join(" "), expected);
        }
    }
}
