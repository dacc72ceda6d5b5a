"""Everything that runs the stages: on this machine's cores, or as Celery chains."""
