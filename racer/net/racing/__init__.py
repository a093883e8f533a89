"""One race over a network: the real one on the host, and the prediction of it on a guest."""
