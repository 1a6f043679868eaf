//! Finds upper bounds again from the nimbers alone.
//!
//! The search may show that a land does not have a value by showing that its nimber is smaller: no
//! option has some nimber g below that value. Stores and books keep no such bounds. But the lands that
//! refute the options are in them, so generating moves is enough to find the bound.

use super::options::{Tables, as_couple};
use crate::ruleset::Ruleset;
use grundy_search::{Nimber, Stopped, Sum};
use hashbrown::HashMap;

/// For a land and a value, whether the nimbers show that the land does not have it.
type Memo = HashMap<(Box<[u64]>, Nimber), bool>;

impl Tables<'_> {
    /// The least g below `value` that the nimbers show no option of a land to have.
    pub fn bound(
        &self,
        rules: &mut Ruleset,
        land: &[u64],
        value: Nimber,
    ) -> Result<Option<Nimber>, Stopped> {
        self.least_bound(rules, land, value, &mut Memo::new())
    }

    fn least_bound(
        &self,
        rules: &mut Ruleset,
        land: &[u64],
        value: Nimber,
        memo: &mut Memo,
    ) -> Result<Option<Nimber>, Stopped> {
        // A bound of 0 is a nimber, and the tables would have it.
        if value <= 1 {
            return Ok(None);
        }
        let options = self.options(rules, land)?;
        'bounds: for bound in 1..value {
            self.budget.check()?;
            for option in &options {
                if !self.differs(rules, &option.sum, bound, memo)? {
                    continue 'bounds;
                }
            }
            return Ok(Some(bound));
        }
        Ok(None)
    }

    /// Whether the nimbers show that a sum does not have this value.
    fn differs(
        &self,
        rules: &mut Ruleset,
        sum: &Sum,
        value: Nimber,
        memo: &mut Memo,
    ) -> Result<bool, Stopped> {
        let lands = sum.lands().zip(self.known.nimbers(sum));
        let Some((open, value)) = as_couple(lands, value ^ sum.heap()) else { return Ok(false) };
        let Some(land) = open else { return Ok(value != 0) };
        let couple = (land.into(), value);
        if let Some(&differs) = memo.get(&couple) {
            return Ok(differs);
        }
        let differs = self.has_reply(rules, land, value)?
            || self.least_bound(rules, land, value, memo)?.is_some();
        memo.insert(couple, differs);
        Ok(differs)
    }
}
