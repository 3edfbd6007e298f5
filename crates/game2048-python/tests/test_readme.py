"""The README's examples run as they are printed."""

import re
from pathlib import Path

import pytest

README = (Path(__file__).parents[1] / "README.md").read_text("utf-8")


@pytest.mark.parametrize(("index", "printed"), [(0, "points"), (1, "mean score"), (2, "[")])
def test_an_example_runs(index, printed, capsys):
    examples = re.findall(r"```python\n(.*?)```", README, re.DOTALL)
    exec(examples[index], {})
    assert printed in capsys.readouterr().out
