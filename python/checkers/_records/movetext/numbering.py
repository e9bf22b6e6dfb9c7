"""Which move number comes next, given how a game has been numbered so far."""

from dataclasses import dataclass

from checkers._records.movetext.pieces import Number, Run


@dataclass(frozen=True, slots=True)
class Numbering:
    """Most games number pairs of moves. Some, mostly of Caro, number every move."""

    last: Number | None = None
    """Its `place` counts from the start of the game."""
    count: int = 0
    """The moves written so far."""
    counts_plies: bool = False

    def after(self, run: Run) -> "Numbering":
        last, counts_plies = self.last, self.counts_plies
        for place, value, is_reply, start in run.numbers[-2:]:
            number = Number(self.count + place, value, is_reply, start)
            if last and not is_reply and number.value != last.value:
                counts_plies = number.value - last.value == number.place - last.place
            last = number
        return Numbering(last, self.count + len(run.moves), counts_plies)

    def skew(self, number: Number) -> int:
        """Return 0 if a number of the next run is right, less if it is past, more if it skips."""
        place = self.count + number.place
        last = self.last or Number(0, 1, False, 0)
        turn, is_reply = divmod(2 * last.value + last.is_reply + place - last.place, 2)
        if number.is_reply and not is_reply and self.last:
            return number.value - turn or 1
        may_count_plies = self.counts_plies or place - last.place == 1 or not self.last
        if may_count_plies and number.value == last.value + place - last.place:
            return 0
        return number.value - turn

    def fits(self, run: Run) -> bool:
        return not run.numbers or not self.skew(run.numbers[0])

    def first_skip(self, run: Run) -> Number | None:
        """Return the first number in the next run that leaves moves out."""
        numbering = self
        for number in run.numbers:
            if numbering.skew(number) > 0:
                return number
            known = numbering.after(Run(0, 0, numbers=[number]))
            numbering = Numbering(known.last, self.count, known.counts_plies)
        return None
