"""The rivals. They read the race's state and send the same `Controls` as a person, and nothing else.

    senses -> blackboard -> a personality's tree -> intent -> pilot -> Controls

Start reading at driver.py.
"""
