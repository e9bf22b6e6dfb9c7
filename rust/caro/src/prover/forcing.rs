//! Threat-space search: wins by an unbroken string of fours and open threes.
//!
//! It tries only some of the attacker's moves and all of the defender's, so it can miss a win but
//! never claims a false one.

use cpu::{Budget, Spent};

use crate::position::{Grid, Threat};
use crate::rules::{Cell, Cells, Side};

/// A proved win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// Its first move.
    pub cell: Cell,
    /// The stones of both sides, from that one to the fifth in a row, against the best defence.
    pub plies: u8,
}

/// How long a string of threats may be.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub plies: u8,
    /// Open threes, as against fours, which leave so little choice that they are not counted.
    pub threes: u8,
}

impl Span {
    /// Fours alone.
    pub const FOURS: Self = Self { plies: 21, threes: 0 };
    /// One four, which the defender may not block.
    const TRAP: Self = Self { plies: 3, threes: 0 };
}

/// A win for the side to move.
pub(crate) fn win(grid: &mut Grid, budget: &mut Budget, span: Span) -> Result<Option<Win>, Spent> {
    Forcing::<false> { grid, budget, zone: Cells::default() }.attack(span, None)
}

/// The win that the other side would have if the side to move passed, and its zone: one more
/// defending stone anywhere outside the zone leaves that win just as it is.
pub(crate) fn threat(
    grid: &mut Grid,
    budget: &mut Budget,
    span: Span,
) -> Result<Option<(Win, Cells)>, Spent> {
    grid.pass();
    let mut forcing = Forcing::<true> { grid, budget, zone: Cells::default() };
    let found = forcing.attack(span, None).map(|win| win.map(|win| (win, forcing.zone)));
    grid.pass();
    found
}

struct Forcing<'a, 'p, 's, const ZONE: bool> {
    grid: &'a mut Grid<'p>,
    budget: &'a mut Budget<'s>,
    /// The cells that the parts proved so far rely on. Kept only if `ZONE`.
    zone: Cells,
}

impl<const ZONE: bool> Forcing<'_, '_, '_, ZONE> {
    /// `last` is the attacker's last free move, on which the next must build.
    fn attack(&mut self, span: Span, last: Option<Cell>) -> Result<Option<Win>, Spent> {
        let (attacker, defender) = (self.grid.turn(), !self.grid.turn());
        let must_block = self.grid.can_make(defender, Threat::Five);
        for (threat, plies) in [(Threat::Five, 1), (Threat::OpenFour, 3)] {
            if self.grid.can_make(attacker, threat) && plies <= span.plies {
                let cell = self.grid.making(attacker, threat).clone().next().unwrap_or_default();
                if threat == Threat::Five || !must_block && !self.grid.may_run_out(defender) {
                    self.rely_on(attacker, cell);
                    self.guard_against(defender, Threat::Four);
                    return Ok(Some(Win { cell, plies }));
                }
            }
        }
        if span.plies < 3 {
            return Ok(None);
        } else if must_block {
            return self.attempt_each(self.grid.defences(Threat::Five), span, last);
        }
        if !ZONE
            && self.grid.can_make(defender, Threat::Suspect)
            && let Some(win) = self.attempt_each(self.grid.traps(), Span::TRAP, last)?
        {
            return Ok(Some(win));
        }
        if span.plies < 5 {
            return Ok(None);
        }
        for threat in [Threat::FourThree, Threat::DoubleThree, Threat::FourPlus, Threat::OpenThree]
        {
            let is_three = threat < Threat::Four;
            if !self.grid.can_make(attacker, threat) || is_three && span.threes == 0 {
                continue;
            }
            let span = Span { threes: span.threes - u8::from(is_three), ..span };
            let decisive = matches!(threat, Threat::FourThree | Threat::DoubleThree);
            for cell in self.grid.making(attacker, threat).clone() {
                if (decisive || last.is_none_or(|last| in_line(last, cell)))
                    && let Some(win) = self.attempt(cell, span, Some(cell))?
                {
                    return Ok(Some(win));
                }
            }
        }
        Ok(None)
    }

    /// The first of `cells` that the attacker may play and that wins.
    #[inline(always)]
    fn attempt_each(
        &mut self,
        cells: Cells,
        span: Span,
        last: Option<Cell>,
    ) -> Result<Option<Win>, Spent> {
        for cell in cells {
            let attacker = self.grid.turn();
            // One more defending stone, far away, could make a suspect cell a forbidden one.
            let is_barred = match ZONE {
                true => self.grid.making(attacker, Threat::Suspect).contains(cell),
                false => self.grid.is_forbidden(attacker, cell),
            };
            if !is_barred && let Some(win) = self.attempt(cell, span, last)? {
                return Ok(Some(win));
            }
        }
        Ok(None)
    }

    fn attempt(
        &mut self,
        cell: Cell,
        span: Span,
        last: Option<Cell>,
    ) -> Result<Option<Win>, Spent> {
        self.budget.visit()?;
        let zone = ZONE.then(|| self.zone.clone());
        self.grid.play(cell);
        let plies = self.defend(Span { plies: span.plies - 1, ..span }, last);
        self.grid.undo(cell);
        match (plies?, zone) {
            (Some(plies), _) => {
                self.rely_on(self.grid.turn(), cell);
                return Ok(Some(Win { cell, plies: plies + 1 }));
            }
            (None, Some(zone)) => self.zone = zone,
            (None, None) => {}
        }
        Ok(None)
    }

    /// The plies to the attacker's five, if every reply loses.
    fn defend(&mut self, span: Span, last: Option<Cell>) -> Result<Option<u8>, Spent> {
        let (defender, attacker) = (self.grid.turn(), !self.grid.turn());
        if self.grid.can_make(defender, Threat::Five) || self.grid.may_run_out(defender) {
            return Ok(None);
        }
        let Some((replies, mut longest)) = self.grid.forced_replies() else { return Ok(None) };
        let against_four = self.grid.can_make(attacker, Threat::Five);
        if longest > span.plies || !against_four && self.grid.can_make(defender, Threat::OpenFour) {
            return Ok(None);
        }
        for cell in replies {
            // One more defending stone could lift a ban, so a proof with a zone relies on none.
            if !ZONE && self.grid.is_forbidden(defender, cell) {
                continue;
            }
            self.budget.visit()?;
            self.grid.play(cell);
            let win = self.attack(Span { plies: span.plies - 1, ..span }, last);
            self.grid.undo(cell);
            let Some(win) = win? else { return Ok(None) };
            longest = longest.max(win.plies + 1);
        }
        if ZONE {
            // One more stone must not give the defender a five, nor against a three a new four.
            self.guard_against(defender, if against_four { Threat::Four } else { Threat::Three });
            let threat = if against_four { Threat::Five } else { Threat::OpenFour };
            for point in self.grid.making(attacker, threat).clone() {
                self.rely_on(attacker, point);
            }
        }
        Ok(Some(longest))
    }

    /// Adds to the zone the cells where a defending stone would weaken the threat at `point`.
    fn rely_on(&mut self, attacker: Side, point: Cell) {
        if ZONE {
            self.zone |= &self.grid.supports(attacker, point);
        }
    }

    /// Adds to the zone the cells where the defender could make `least` or more.
    fn guard_against(&mut self, defender: Side, least: Threat) {
        if ZONE {
            self.zone |= &self.grid.perhaps_making(defender, least);
        }
    }
}

/// Whether two cells fit in one window.
fn in_line(one: Cell, other: Cell) -> bool {
    let (columns, rows) = (one.column().abs_diff(other.column()), one.row().abs_diff(other.row()));
    columns.max(rows) <= 4 && (columns == 0 || rows == 0 || columns == rows)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prover::Prover;
    use crate::testing::{crowded, suspicious};
    use cpu::Limits;

    #[test]
    fn a_threat_survives_every_move_outside_its_zone() {
        let (stop, mut checked) = (&mut || false, 0);
        let budget = &mut Budget::new(Limits::default(), stop);
        for board in (0..1500).map(crowded).chain((0..1500).map(suspicious)) {
            let grid = &mut Grid::new(&board);
            let span = Span { plies: 13, threes: 2 };
            if grid.can_make(grid.turn(), Threat::Five) || grid.forced_replies().is_some() {
                continue;
            }
            let Some((found, zone)) = threat(grid, budget, span).unwrap() else { continue };
            for cell in grid.allowed(grid.nearby() - &zone) {
                grid.play(cell);
                let again = Prover::new(grid.turn(), 0).prove(grid, budget, found.plies, None);
                grid.undo(cell);
                assert!(again.is_some(), "{cell} on {board:?}");
                checked += 1;
            }
        }
        assert!(checked > 2000, "{checked}");
    }
}
