struct range { float low, high; };

float meter_clamp(struct range limits, float level);
void meter_seek(int meter, long position);
