import { randomBytes } from 'node:crypto';

/**
 * The settings for an empty workshop. They are none, which means SQLite and a folder, unless `startServices` has named
 * a PostgreSQL and an S3 server: then they are a new database and a new bucket on those.
 */
export async function freshStorage(services = process.env.ELC_TEST_SERVICES): Promise<Record<string, string>> {
  if (!services) return {};
  const { postgres, s3, accessKeyId, secretAccessKey } = JSON.parse(services) as Record<
    'postgres' | 's3' | 'accessKeyId' | 'secretAccessKey',
    string
  >;
  const name = `test${randomBytes(8).toString('hex')}`;
  const [{ default: pg }, { AwsClient }] = await Promise.all([import('pg'), import('aws4fetch')]);
  const bucket = new AwsClient({ accessKeyId, secretAccessKey, service: 's3', region: 'us-east-1', retries: 0 });
  const made = await bucket.fetch(`${s3}/${name}`, { method: 'PUT' });
  if (!made.ok) throw new Error(`The bucket was not made: ${await made.text()}`);
  // SeaweedFS makes buckets before its volume server has joined, and refuses their objects until then.
  for (const request of [{ method: 'PUT', body: 'ready' }, { method: 'DELETE' }]) {
    const probed = await bucket.fetch(`${s3}/${name}/probe`, request);
    if (!probed.ok) throw new Error(`The bucket takes no object: ${await probed.text()}`);
  }
  const client = new pg.Client(`${postgres}/postgres`);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return {
    ELC_DATABASE_URL: `${postgres}/${name}`,
    ELC_S3_URL: `${s3}/${name}`,
    ELC_S3_ACCESS_KEY: accessKeyId,
    ELC_S3_SECRET_KEY: secretAccessKey,
  };
}
