"""Charts of a distribution beside the normal law that it approaches."""

from cardodds.arithmetic import Distribution
from cardodds.concentration.large_decks.asymptotics import Bell
from cardodds.declaring.views import visible


def beside_its_limit(
    chances: Distribution, law: Bell, step: int = 1
) -> dict[str, dict[int, float]]:
    """The two series of the chart. The values go up by `step`."""
    exact = {value: float(chance) for value, chance in visible(chances).items()}
    return {"Exact": exact, "Normal law": {value: step * law.density(value) for value in exact}}
