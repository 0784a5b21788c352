"""Seawall's map of the Ecuador landslides, by each choice of the surveyed area.

Usage: map_accuracy.py SCRIPT_RUNNER DATA_FOLDER
"""

import json
import subprocess
import sys

# The spatially validated AUC that the default must reach.
FLOOR = 0.80


def main(runner: str, data: str) -> None:
    files = {
        "layers": [f"{data}/hazard/ecuador-terrain.tif"],
        "inventory": f"{data}/hazard/ecuador-inventory.csv",
    }
    print("| Surveyed area | AUC | 90% interval | Events in the top 6% of the ground |")
    print("|---|--:|--:|--:|")
    aucs = []
    for surveyed in ("outline", "everywhere"):
        request = json.dumps({"job": "map", **files, "surveyed": surveyed})
        reply = json.loads(subprocess.check_output([runner, request]))
        validation, high = reply["validation"], sum(z["event_share"] for z in reply["zones"][3:])
        low, top = validation["intervals"]["auc"]
        aucs.append(validation["auc"])
        print(f"| `{surveyed}` | {aucs[-1]:.3f} | {low:.2f} to {top:.2f} | {high:.0%} |")
    if aucs[0] < FLOOR:
        sys.exit(f"The map's AUC is below {FLOOR}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
