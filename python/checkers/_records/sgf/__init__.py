"""Caro games in the Smart Game Format, FF[4] with GM[4]."""
