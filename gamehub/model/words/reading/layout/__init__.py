"""Stage 2: rows become entries, by the general signs in `signs`.

Each step asks `Job.decide`, which takes the user's answer over its own and notes a close call.
"""
