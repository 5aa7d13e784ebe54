from functools import partial

import pytest

from acey_widgets.engine.listeners import call_all


def test_every_call_is_made_and_then_the_first_failure_is_raised():
    heard = []
    calls = [partial(int, "first"), partial(heard.append, 1), [].pop, partial(heard.append, 2)]
    with pytest.raises(ValueError, match="first"):
        call_all(calls)
    assert heard == [1, 2]
