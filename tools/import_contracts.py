"""The one import rule that import-linter has no contract for."""

import sys
from typing import cast

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    """Each of `modules` may import itself and the standard library, and nothing else."""

    modules = fields.ListField(subfield=fields.StringField())

    def check(self, graph: ImportGraph, verbose: bool, **options: object) -> ContractCheck:
        breaches = []
        for package in cast(list[str], self.modules):
            inside = {package, *graph.find_descendants(package)}
            breaches += [
                f"{module} imports {imported}"
                for module in sorted(inside)
                for imported in graph.find_modules_directly_imported_by(module) - inside
                if imported not in sys.stdlib_module_names
            ]
        return ContractCheck(kept=not breaches, metadata={"breaches": breaches})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for breach in check.metadata["breaches"]:
            output.print_error(breach)
