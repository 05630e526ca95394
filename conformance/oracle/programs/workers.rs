//! Threads, collections and formatting, so that its module holds the signatures that rustc commonly emits.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::fmt;
use std::sync::{mpsc, Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Clone, Debug)]
enum Job {
    Count(String),
    Scale { by: f64, values: Vec<f32> },
    Wide(u128),
}

struct Report {
    worker: usize,
    outcome: Result<f64, Box<dyn std::error::Error + Send + Sync>>,
    took: Duration,
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.outcome {
            Ok(value) => write!(out, "{:>3}: {value:10.3e} in {:?}", self.worker, self.took),
            Err(cause) => write!(out, "{:>3}: {cause}", self.worker),
        }
    }
}

fn perform(job: Job) -> Result<f64, Box<dyn std::error::Error + Send + Sync>> {
    Ok(match job {
        Job::Count(text) => {
            let mut words: HashMap<&str, u16> = HashMap::new();
            text.split_whitespace().for_each(|word| *words.entry(word).or_default() += 1);
            words.len() as f64 + text.parse::<f64>()?
        }
        Job::Scale { by, values } => values.iter().map(|&value| f64::from(value).powf(by)).sum(),
        Job::Wide(number) => format!("{:#x}", number / 7).len() as f64,
    })
}

fn main() {
    let mut jobs: VecDeque<Job> = std::env::args().map(Job::Count).collect();
    jobs.extend([Job::Scale { by: 1.5, values: vec![1.0, 2.5] }, Job::Wide(u128::MAX)]);
    let jobs = Arc::new(Mutex::new(jobs));
    let (sender, reports) = mpsc::channel();
    for worker in 0..4 {
        let (jobs, sender) = (Arc::clone(&jobs), sender.clone());
        thread::spawn(move || {
            while let Some(job) = jobs.lock().ok().and_then(|mut queue| queue.pop_front()) {
                let start = Instant::now();
                let outcome = perform(job);
                let _ = sender.send(Report { worker, outcome, took: start.elapsed() });
            }
        });
    }
    drop(sender);
    let by_time: BTreeMap<_, _> = reports.iter().map(|report| (report.took, report)).collect();
    by_time.values().for_each(|report| println!("{report}"));
}
