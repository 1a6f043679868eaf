//! A coordinator and its workers in one process, over a transport that loses, repeats and delays.

use crate::common::{Octal, heaps};
use grundy_search::cluster::{Coordinator, Error, Transport, Worker};
use grundy_search::{Budget, Settings, Solver};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

/// The octal game .007, whose heaps take many jobs.
fn solver(threads: usize) -> Solver<Octal> {
    Solver::new(Octal(vec![0, 0, 7]), Settings::default().memory(16 << 20).threads(threads))
}

struct Network {
    workers: Vec<Worker<Octal>>,
    waiting: Vec<(usize, Vec<u8>)>,
    delivered: Vec<(usize, Vec<u8>)>,
    rng: Pcg64,
    /// The probability that a worker is restarted, and a generator that repeats old reports.
    deaths: f64,
    echoes: Option<Pcg64>,
    /// This worker never answers.
    silent: Option<usize>,
}

impl Network {
    fn new(workers: usize, threads: usize, seed: u64) -> Self {
        let workers = (0..workers).map(|_| Worker::new(solver(threads))).collect();
        let (waiting, delivered, rng) = (Vec::new(), Vec::new(), Pcg64::seed_from_u64(seed));
        Network { workers, waiting, delivered, rng, deaths: 0.0, echoes: None, silent: None }
    }
}

impl Transport for Network {
    fn send(&mut self, worker: usize, job: Vec<u8>) -> Result<(), Error> {
        if self.rng.random_bool(self.deaths) {
            self.workers[worker] = Worker::new(solver(1));
        }
        let report = self.workers[worker].work(&job, &Budget::default())?;
        if self.silent != Some(worker) || self.delivered.len() < 8 {
            self.waiting.push((worker, report));
        }
        Ok(())
    }

    fn receive(&mut self) -> Result<Option<(usize, Vec<u8>)>, Error> {
        if let Some(rng) = self.echoes.as_mut().filter(|_| !self.delivered.is_empty())
            && rng.random()
        {
            return Ok(Some(self.delivered[rng.random_range(0..self.delivered.len())].clone()));
        }
        let report = self.waiting.swap_remove(self.rng.random_range(0..self.waiting.len()));
        self.delivered.push(report.clone());
        Ok(Some(report))
    }
}

const HEAP: u64 = 250;

#[test]
fn workers_that_die_or_fall_silent_change_no_nimber() {
    let nimbers = Octal(vec![0, 0, 7]).nimbers(HEAP);
    for (seed, (workers, threads)) in (0..).zip([(1, 1), (2, 1), (3, 2), (5, 1)]) {
        let silent = (workers > 2).then_some(1);
        let network = Network { deaths: 0.2, silent, ..Network::new(workers, threads, seed) };
        let (mut coordinator, mut own) = (Coordinator::new(Box::new(network), workers), solver(1));
        let journal = own.journal();
        let found = coordinator.nimber(&mut own, &heaps(&[HEAP, 40]), &Budget::default());
        assert_eq!(found, Ok(nimbers[HEAP as usize] ^ nimbers[40]));
        let mut stored = 0;
        journal.take(|key, nimber| {
            assert_eq!(nimber, nimbers[key[0] as usize]);
            stored += 1;
        });
        let traffic = coordinator.take_traffic();
        assert!(stored > 40 && traffic.starts > workers as u64, "{stored} {traffic:?}");
    }
}

#[test]
fn a_repeated_or_late_report_changes_nothing() {
    let run = |echoes: Option<Pcg64>| {
        let network = Network { echoes, ..Network::new(3, 1, 1) };
        let (mut coordinator, mut own) = (Coordinator::new(Box::new(network), 3), solver(1));
        let (journal, mut found) = (own.journal(), Vec::new());
        coordinator.nimber(&mut own, &heaps(&[HEAP]), &Budget::default()).unwrap();
        journal.take(|key, nimber| found.push((key[0], nimber)));
        let traffic = coordinator.take_traffic();
        (traffic.ignored, (found, own.progress().snapshot(), traffic.reports, traffic.sent))
    };
    let (plain, echoed) = (run(None), run(Some(Pcg64::seed_from_u64(2))));
    assert!(plain.0 == 0 && echoed.0 > 5);
    assert_eq!(plain.1, echoed.1);
}

#[test]
fn a_worker_with_other_rules_is_found_out() {
    let mut network = Network::new(1, 1, 1);
    network.workers[0] = Worker::new(Solver::new(Octal(vec![7, 7]), Settings::default()));
    let (mut own, budget) = (solver(1), Budget::default());
    let mut coordinator = Coordinator::new(Box::new(network), 1);
    // The worker is told all that the coordinator knows when it starts, so this must come after.
    coordinator.nimber(&mut own, &heaps(&[1]), &budget).unwrap();
    own.nimber(&heaps(&[20, 21]), &budget).unwrap();
    assert_eq!(coordinator.nimber(&mut own, &heaps(&[90]), &budget), Err(Error::Contradiction));
}

#[test]
fn a_damaged_job_is_refused() {
    for job in [&[][..], &[0; 7], &[1; 64]] {
        assert!(matches!(
            Worker::new(solver(1)).work(job, &Budget::default()),
            Err(Error::Garbled(_))
        ));
    }
}

#[test]
fn a_large_heap_beside_a_land_is_no_obstacle() {
    let mut sum = heaps(&[30]);
    sum.add_heap(1000);
    let mut coordinator = Coordinator::new(Box::new(Network::new(2, 1, 1)), 2);
    assert_eq!(coordinator.is_lost(&mut solver(1), &sum, &Budget::default()), Ok(false));
}
