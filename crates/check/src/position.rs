//! Positions on numbered spots, and the simplifications that the checker trusts.

use crate::syntax::number;

/// The most lives that a position may have.
const MAX_LIVES: usize = 3000;

/// Spots below this are kept for a gadget's ports: `A` is 0 and `B` is 1.
pub const PORTS: usize = 2;

pub type Spot = usize;

#[derive(Clone, Default)]
pub struct Region {
    /// Its spots without a line.
    pub free: usize,
    /// Its other boundaries, as cyclic walks.
    pub walks: Vec<Vec<Spot>>,
}

/// A spot with two lives is met once. A spot with one is met once, twice on one walk, or once in
/// each of two regions.
#[derive(Clone)]
pub struct Position {
    pub regions: Vec<Region>,
    pub lives: Vec<u8>,
}

impl Region {
    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone {
        self.walks.iter().flatten().copied()
    }
}

impl Position {
    /// Reads a new-form string, keeping its order. In a `gadget`, `A` and `B` are met at most once.
    pub fn read(text: &str, gadget: bool) -> Result<Self, String> {
        let mut position = Position { regions: Vec::new(), lives: vec![1; PORTS] };
        let fail = |why: &str| format!("in `{text:.60}`, {why}");
        for land in text.split('+').filter(|_| text != "!") {
            // Each letter, its spot, and the region it was met in until it is met again.
            let mut letters: Vec<(&str, Spot, Option<usize>)> = Vec::new();
            for region_text in land.split('|') {
                let mut region = Region::default();
                for mut rest in region_text.split('.') {
                    if let Some(count) = rest.strip_prefix("0*").or((rest == "0").then_some("1")) {
                        region.free += usize::from(number::<u16>(count)?);
                        continue;
                    }
                    let mut walk = Vec::new();
                    while walk.is_empty() || !rest.is_empty() {
                        let bracketed = rest.get(1..2) == Some("(");
                        let len = rest.find(')').filter(|_| bracketed).map_or(1, |close| close + 1);
                        let (name, later) = rest
                            .split_at_checked(len)
                            .ok_or_else(|| fail("a boundary is empty"))?;
                        walk.push(position.spot(name, gadget, &mut letters).map_err(fail)?);
                        rest = later;
                    }
                    if letters
                        .extract_if(.., |letter| letter.0 >= "a")
                        .filter(|letter| letter.2.is_some())
                        .count()
                        > 0
                    {
                        return Err(fail("a lower-case letter is used once on its boundary"));
                    }
                    region.walks.push(walk);
                }
                position.regions.push(region);
            }
            if letters.iter().any(|&(_, spot, open)| spot >= PORTS && open.is_some()) {
                return Err(fail("an upper-case letter is used once in its land"));
            }
        }
        if position.total_lives() > MAX_LIVES || (gadget && text.contains('+')) {
            return Err(fail("there are too many lives or lands"));
        }
        Ok(position)
    }

    fn spot<'a>(
        &mut self,
        name: &'a str,
        gadget: bool,
        letters: &mut Vec<(&'a str, Spot, Option<usize>)>,
    ) -> Result<Spot, &'static str> {
        let here = self.regions.len();
        if let Some((_, spot, open)) = letters.iter_mut().find(|letter| letter.0 == name) {
            let pairs = open.take().is_some_and(|there| (there == here) == (name >= "a"));
            return if pairs && *spot >= PORTS {
                Ok(*spot)
            } else {
                Err("a letter is used too often")
            };
        }
        // The number in brackets has one spelling, so that equal names are equal strings.
        let round = name
            .get(2..name.len() - 1)
            .map(|digits| number::<u16>(digits).is_ok() && !digits.starts_with('0'));
        let is_letter =
            name.starts_with(|first: char| first.is_ascii_alphabetic()) && round != Some(false);
        let spot = match name {
            "A" | "B" if gadget => usize::from(name == "B"),
            _ if self.lives.len() >= MAX_LIVES + PORTS => return Err("there are too many lives"),
            _ if is_letter || name == "1" || name == "2" => {
                self.new_spot(1 + u8::from(name == "1"))
            }
            _ => return Err("a character is not a spot"),
        };
        letters.extend(is_letter.then_some((name, spot, Some(here))));
        Ok(spot)
    }

    pub fn new_spot(&mut self, lives: u8) -> Spot {
        self.lives.push(lives);
        self.lives.len() - 1
    }

    /// For each spot, how often it is met.
    pub fn visits(&self) -> Vec<u8> {
        let mut visits = vec![0; self.lives.len()];
        self.regions.iter().flat_map(Region::spots).for_each(|spot| visits[spot] += 1);
        visits
    }

    pub fn total_lives(&self) -> usize {
        let met = self.visits().into_iter().zip(&self.lives).filter(|&(visits, _)| visits > 0);
        met.map(|(_, &lives)| usize::from(lives)).sum::<usize>()
            + self.regions.iter().map(|region| 3 * region.free).sum::<usize>()
    }

    pub fn total_spots(&self) -> usize {
        self.visits().into_iter().filter(|&visits| visits > 0).count()
            + self.regions.iter().map(|region| region.free).sum::<usize>()
    }

    /// Applies the five rewritings that keep the game tree; `docs/certificates.md` proves each.
    pub fn simplified(mut self) -> Self {
        let lives = &self.lives;
        self.regions.retain_mut(|region| {
            // 1. Dead spots are dropped.
            region.walks.iter_mut().for_each(|walk| walk.retain(|&spot| lives[spot] > 0));
            region.walks.retain(|walk| !walk.is_empty());
            // 2. Two visits in a row are one.
            for walk in &mut region.walks {
                walk.dedup();
                if walk.len() > 1 && walk.first() == walk.last() {
                    walk.pop();
                }
            }
            // 3. A region with at most three lives has its boundaries joined.
            let own = lives_up_to_four(region, lives);
            if own <= 3 && region.walks.len() > 1 {
                region.walks = vec![region.walks.concat()];
            }
            // 4. A region with fewer than two lives is dropped.
            own >= 2
        });
        // 5. Two `2`s are a `1` if they are a whole boundary, or by 3 might as well be.
        let visits = self.visits();
        for region in &mut self.regions {
            let small = lives_up_to_four(region, &self.lives) <= 3;
            for walk in
                region.walks.iter_mut().filter(|walk| walk.len() == 2 || (small && walk.len() == 3))
            {
                let mut twos = walk
                    .iter()
                    .filter(|&&spot| spot >= PORTS && visits[spot] == 1 && self.lives[spot] == 1);
                if let (Some(&kept), Some(&dropped)) = (twos.next(), twos.next()) {
                    walk.retain(|&spot| spot != dropped);
                    self.lives[kept] = 2;
                }
            }
        }
        self
    }

    /// The groups of regions that share spots.
    pub fn lands(self) -> Vec<Position> {
        let (mut left, mut lands) = (self.regions, Vec::new());
        while let Some(first) = left.pop() {
            let (mut regions, mut reached, mut next) =
                (vec![first], vec![false; self.lives.len()], 0);
            while next < regions.len() {
                regions[next].spots().for_each(|spot| reached[spot] = true);
                regions
                    .extend(left.extract_if(.., |region| region.spots().any(|spot| reached[spot])));
                next += 1;
            }
            lands.push(Position { regions, lives: self.lives.clone() });
        }
        lands
    }
}

/// The lives of a region's spots, or some number from four up if it has more than three.
fn lives_up_to_four(region: &Region, lives: &[u8]) -> usize {
    let mut total = 3 * region.free;
    for (nth, spot) in region.spots().enumerate() {
        if total > 3 {
            break;
        }
        if !region.spots().take(nth).any(|earlier| earlier == spot) {
            total += usize::from(lives[spot]);
        }
    }
    total
}
