"""An analysis as text and as JSON."""

from dataclasses import asdict

from ..findings.best_lines import Analysis
from ..record.words import describe_evaluation
from .terminal import position_lines


def analysis_json(analysis: Analysis) -> dict[str, object]:
    lines = [
        {
            "moves": list(map(str, line.moves)),
            "eval": asdict(line.evaluation),
            "chance": line.chance,
        }
        for line in analysis.lines
    ]
    position, depth, nodes = str(analysis.position), analysis.depth, analysis.nodes
    return {"position": position, "depth": depth, "nodes": nodes, "lines": lines}


def analysis_text(analysis: Analysis) -> list[str]:
    text = [*position_lines(analysis.position), ""]
    if not analysis.lines:
        return [*text, "The game is over. To look at an earlier position, give --ply N."]
    text.append(f"Depth {analysis.depth}, {analysis.nodes:,} positions. A plus favours Orange.")
    for line in analysis.lines:
        worth = describe_evaluation(line.evaluation)
        if line.evaluation.score is not None:
            worth += f" (Orange {line.chance:.0%})"
        text.append(f"{worth:20} {' '.join(map(str, line.moves))}")
    return text
