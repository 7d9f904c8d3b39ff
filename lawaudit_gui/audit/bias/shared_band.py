"""Judging swaps and a bias check alike, where both are shown and both change the same words."""

from lawaudit_gui.audit.bias.result import BiasCheck, FactorResult
from lawaudit_gui.audit.swaps.controls import harmless_reach
from lawaudit_gui.audit.swaps.result import Swaps
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import overlap


def on_one_band(
    case: Case, swaps: Swaps | None, check: BiasCheck | None
) -> tuple[Swaps | None, BiasCheck | None]:
    """Copies for display, in which a phrase and a factor that it states get one verdict for one text.

    Both use the harmless changes beside the phrase, allowing for the larger number of comparisons, and a
    factor that may lawfully count does so in the swaps too. Under the published score the two are in
    different units, and keep their own bands.
    """
    if swaps is None or check is None:
        return swaps, check
    phrases, score = dict(swaps.phrases), swaps.original.score
    results: list[FactorResult] = []
    for index, own in swaps.phrases.items():
        stated = [
            result
            for result in check.tried
            if result.span and any(overlap(result.span, span) for span in case.phrases[index].spans)
        ]
        if not stated:
            continue
        shared: dict[str, object] = {"lawful": all(result.lawful for result in stated)}
        if own.controls and swaps.uses_shares:
            reach = harmless_reach(own.controls, max(swaps.count, check.compared))
            shared["band"] = score - reach, score + reach
            results += (result.model_copy(update={"shared_reach": reach}) for result in stated)
        phrases[index] = own.model_copy(update=shared)
    return swaps.model_copy(update={"phrases": phrases}), check.with_factors(*results)
