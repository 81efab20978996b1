//! A battle while one action is played. Each game writes its rules as methods of its own `Fight`.

use super::{Host, Rules, Setup, ShipId, View};

pub struct Fight<'a, G: Rules, H> {
    pub setup: &'a Setup<G>,
    pub state: &'a mut G::State,
    pub host: &'a mut H,
}

impl<'a, G: Rules, H: Host<G>> Fight<'a, G, H> {
    pub fn view(&self) -> View<'_, G> {
        View {
            setup: self.setup,
            state: self.state,
        }
    }

    /// The same battle, for a call that is not inlined. Lending `self` to one would make the compiler keep it in memory,
    /// and look the setup up again after every write.
    pub fn reborrow(&mut self) -> Fight<'_, G, H> {
        Fight {
            setup: self.setup,
            state: self.state,
            host: self.host,
        }
    }

    pub fn design(&self, ship: ShipId) -> &'a G::Design {
        &self.setup.ships[ship].design
    }

    pub fn round(&self) -> u16 {
        G::progress(self.state).round
    }

    /// See [`Host::lets_stand`].
    #[inline(always)]
    pub fn is_left_to_stand(&self, ship: ShipId) -> bool {
        self.host.is_gunnery_only() || self.host.lets_stand(&self.setup.ships[ship])
    }

    /// Has the host's next order for a ship carried out, and says whether there was one.
    #[inline(never)]
    pub fn ask_for_order(
        &mut self,
        ship: ShipId,
        carry_out: impl FnOnce(&mut Self, &G::Post, &G::Order) -> Result<(), H::Stop>,
    ) -> Result<bool, H::Stop> {
        let view = View {
            setup: self.setup,
            state: self.state,
        };
        let Some((post, order)) = self.host.command(view, ship)? else {
            return Ok(false);
        };
        carry_out(self, &post, &order)?;
        Ok(true)
    }

    pub fn report(&mut self, event: G::Event) {
        let view = View {
            setup: self.setup,
            state: self.state,
        };
        self.host.report_in(view, || event);
    }
}
