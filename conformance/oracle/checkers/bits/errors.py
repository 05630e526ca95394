"""The two ways in which a check can end early."""


class SetupError(Exception):
    """The check could not be carried out; this says nothing about the analysis."""


class AnalysisError(Exception):
    """The analysis failed, or printed something that is not a listing."""
