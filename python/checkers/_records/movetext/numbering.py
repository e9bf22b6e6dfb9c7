"""Which move number comes next, given how a game has been numbered so far."""

from dataclasses import dataclass

from checkers._records.movetext.pieces import Number, Run


@dataclass(slots=True)
class Numbering:
    """Most games number pairs of moves. Some, mostly of Caro, number every move."""

    last: Number | None = None
    """Its `place` counts from the start of the game."""
    count: int = 0
    """The moves written so far."""
    counts_plies: bool = False

    def after(self, run: Run) -> "Numbering":
        numbering = self
        for number in run.numbers[-2:]:
            numbering = numbering._with(number)
        return Numbering(numbering.last, self.count + len(run.moves), numbering.counts_plies)

    def _with(self, number: Number) -> "Numbering":
        last, number, counts_plies = (
            self.last,
            number.at(self.count + number.place),
            self.counts_plies,
        )
        if last and not number.is_reply and number.value != last.value:
            counts_plies = number.value - last.value == number.place - last.place
        return Numbering(number, self.count, counts_plies)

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

    def repeats(self, run: Run) -> bool:
        """Tell whether the next run has the last number again, as careless numbering may."""
        return bool(self.last and run.numbers and run.numbers[0].value >= self.last.value)

    def first_skip(self, run: Run) -> Number | None:
        """Return the first number in the next run that leaves moves out."""
        numbering = self
        for number in run.numbers:
            if numbering.skew(number) > 0:
                return number
            numbering = numbering._with(number)
        return None
