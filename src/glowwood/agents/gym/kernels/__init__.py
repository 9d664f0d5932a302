"""What the games' Numba kernels share.

The kernels are the only second copy of any rule. Games lie in arrays of records and are stepped
in place. Every number comes from the engines' constants, and a differential test holds the kernels
to the engines step for step.
"""
