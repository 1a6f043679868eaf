//! Values that bring their store with them.

use super::{Dyadic, Fault, Side, Store, Thermograph, Value};
use grundy_budget::{Budget, Error};
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, ops};

/// A [`Store`] that any number of [`Game`]s, on any threads, have in common.
#[derive(Clone)]
pub struct SharedStore(Arc<Mutex<Store>>);

impl From<Store> for SharedStore {
    fn from(store: Store) -> Self {
        SharedStore(Arc::new(Mutex::new(store)))
    }
}

impl SharedStore {
    /// A store that holds only 0. All its work is charged to `budget`.
    pub fn new(budget: &Budget) -> Self {
        Store::new(budget).into()
    }

    /// The store itself. Its games must not be used until the guard is dropped.
    pub fn lock(&self) -> MutexGuard<'_, Store> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// One of its values, as a game.
    pub fn game(&self, value: Value) -> Game {
        Game { hash: self.lock().node(value).hash, store: self.clone(), value }
    }

    /// [`Store::parse`], as a game.
    pub fn parse(&self, text: &str) -> Result<Game, Error> {
        let value = self.lock().parse(text)?;
        Ok(self.game(value))
    }

    /// The value of a game in this store, to which it is copied if it belongs to another.
    pub fn value(&self, game: &Game) -> Result<Value, Fault> {
        let (own, other) = (Arc::as_ptr(&self.0), Arc::as_ptr(&game.store.0));
        if own == other {
            return Ok(game.value);
        }
        // Two stores are always locked in the same order, so no two threads wait for each other.
        let first = (own < other).then(|| self.lock());
        let from = game.store.lock();
        first.unwrap_or_else(|| self.lock()).import(game.value, &from)
    }
}

/// The value of a game. A clone shares the form, and games from different stores can be mixed.
///
/// Arithmetic can run out of its budget, so the operators give a `Result`. For what is not here,
/// [`Self::with`] lends the store.
///
/// ```
/// use grundy_theory::{Budget, partizan::{Dyadic, SharedStore}};
///
/// let store = SharedStore::new(&Budget::default());
/// let (half, hot) = (store.parse("{0|1}")?, store.parse("{2|-1}")?);
/// assert_eq!((&half + &half)?, store.parse("1")?);
/// assert!(hot < store.parse("3")? && hot.partial_cmp(&half).is_none());
/// assert_eq!((-&hot)?.to_string(), "{1|-2}");
/// let cooled = hot.map(|store, hot| store.cool(hot, Dyadic::integer(1)))?;
/// assert_eq!(cooled.to_string(), "{1|0}");
/// # Ok::<(), grundy_theory::Error>(())
/// ```
///
/// # Panics
/// `==`, `<` and the like cannot fail, so they panic if the budget runs out. [`Self::compare`]
/// returns that as an error.
#[derive(Clone)]
pub struct Game {
    store: SharedStore,
    value: Value,
    hash: u32,
}

impl Game {
    /// The store that it belongs to.
    pub fn store(&self) -> &SharedStore {
        &self.store
    }

    /// Lends its store and its value there.
    pub fn with<T>(&self, work: impl FnOnce(&mut Store, Value) -> T) -> T {
        work(&mut self.store.lock(), self.value)
    }

    /// [`Self::with`], for work that gives another value.
    pub fn map(
        &self,
        work: impl FnOnce(&mut Store, Value) -> Result<Value, Fault>,
    ) -> Result<Game, Fault> {
        self.with(work).map(|value| self.store.game(value))
    }

    /// Its order with another game, or `None` if they are confused.
    pub fn compare(&self, other: &Game) -> Result<Option<Ordering>, Fault> {
        let other = self.store.value(other)?;
        self.with(|store, own| store.compare(own, other))
    }

    /// Its [outcome class](super::outcome_class).
    pub fn outcome(&self) -> Result<&'static str, Fault> {
        self.with(|store, own| store.compare(own, Value::ZERO)).map(super::outcome_class)
    }

    /// A player's options in its canonical form.
    pub fn options(&self, side: Side) -> Result<Vec<Game>, Fault> {
        let options = self.with(|store, own| store.options(own, side))?;
        Ok(options.into_iter().map(|option| self.store.game(option)).collect())
    }

    /// Its Left or Right stop.
    pub fn stop(&self, side: Side) -> Dyadic {
        self.with(|store, own| store.stop(own, side))
    }

    /// Its thermograph, which has its mean and its temperature.
    pub fn thermograph(&self) -> Result<Thermograph, Fault> {
        self.with(Store::thermograph)
    }
}

impl ops::Add for &Game {
    type Output = Result<Game, Fault>;

    fn add(self, other: &Game) -> Self::Output {
        let other = self.store.value(other)?;
        self.map(|store, own| store.sum(own, other))
    }
}

impl ops::Sub for &Game {
    type Output = Result<Game, Fault>;

    fn sub(self, other: &Game) -> Self::Output {
        self + &(-other)?
    }
}

impl ops::Neg for &Game {
    type Output = Result<Game, Fault>;

    fn neg(self) -> Self::Output {
        self.map(Store::negative)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.hash == other.hash
            && self.store.value(other).expect("the budget allows it") == self.value
    }
}

impl Eq for Game {}

impl PartialOrd for Game {
    fn partial_cmp(&self, other: &Game) -> Option<Ordering> {
        self.compare(other).expect("the budget allows it")
    }
}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}

/// Its canonical form, or `{...}` if that is too long to write.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.with(Store::text).ok().flatten().as_deref().unwrap_or("{...}"))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Game({self})")
    }
}
