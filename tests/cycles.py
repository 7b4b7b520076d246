"""Fails if any files import each other in a cycle, even inside functions or only for their types."""

import sys

import grimp
import networkx

graph = grimp.build_graph("engine", "cards", "drafts", "fi_site", cache_dir=None)
imports = networkx.DiGraph(
    {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
)
cycles = [sorted(group) for group in networkx.strongly_connected_components(imports) if len(group) > 1]
sys.exit("\n".join(f"A cycle of imports: {', '.join(cycle)}" for cycle in cycles) or None)
