"""A seat's chance of winning at a glance, from small networks that `tools/train.py` taught."""
