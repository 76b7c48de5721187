use std::{collections::BTreeMap, net::IpAddr, time::Duration};

use crate::limits;

/// A limit on a rate: so many at once, and then one in each interval.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    burst: u32,
    interval: Duration,
    /// When all that has been spent will have been earned back.
    whole_at: Duration,
}

impl Allowance {
    pub(crate) const fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, whole_at: Duration::ZERO }
    }

    fn is_whole(&self, now: Duration) -> bool {
        self.whole_at <= now
    }

    fn is_spent(&self, now: Duration) -> bool {
        self.whole_at.saturating_sub(now) > self.interval * (self.burst - 1)
    }

    /// Spends one, if there is one.
    pub(crate) fn spend(&mut self, now: Duration) -> bool {
        let has_one = !self.is_spent(now);
        if has_one {
            self.whole_at = self.whole_at.max(now) + self.interval;
        }
        has_one
    }
}

/// An allowance for each address.
#[derive(Debug)]
pub(crate) struct Allowances {
    each: Allowance,
    /// Those that are not whole.
    used: BTreeMap<IpAddr, Allowance>,
}

impl Allowances {
    pub(crate) const fn new(each: Allowance) -> Self {
        Self { each, used: BTreeMap::new() }
    }

    /// When no more addresses can be remembered, a new one has nothing to spend.
    pub(crate) fn is_spent(&mut self, address: IpAddr, now: Duration) -> bool {
        self.used.retain(|_, allowance| !allowance.is_whole(now));
        let allowance = self.used.get(&address);
        allowance.map_or(self.used.len() >= limits::ADDRESSES, |it| it.is_spent(now))
    }

    /// Spends one, if there is one.
    pub(crate) fn spend(&mut self, address: IpAddr, now: Duration) -> bool {
        !self.is_spent(address, now) && self.used.entry(address).or_insert(self.each).spend(now)
    }
}
