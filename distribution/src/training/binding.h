int Java_dev_abikit_distribution_TrainingBinding_add(void *env, void *type, int left, long long right);
