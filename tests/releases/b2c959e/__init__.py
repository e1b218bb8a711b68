"""Programs written against the release b2c959e, with the answers and the data folder that it gave them.

Nothing in this folder may change. It uses the public surface alone, and no helper of the other tests.
"""
