"""The vector envs, and the only second copy of any rule.

Games lie in arrays of records and are stepped in place by Numba kernels. Every number comes from
the engines' constants, and a differential test holds the kernels to the engines step for step.
"""
