"""Benchmarks of the coach: are its reasons true, its odds right, and how noisy is it?"""
